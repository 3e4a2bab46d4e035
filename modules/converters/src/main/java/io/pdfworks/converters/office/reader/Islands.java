package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.TableGrid;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.prose.Table.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the tables on a sheet, and the titles and remarks that stand between them. */
final class Islands {
  private static final Pattern NUMBER = Pattern.compile("\\P{L}*\\d\\P{L}*");

  private Islands() {}

  /** The cells are in the order of their rows. */
  static List<Element> of(List<Cell> cells) {
    List<Element> elements = new ArrayList<>();
    for (List<Cell> band : bands(cells)) {
      for (List<Cell> island : sideBySide(band)) {
        add(island, elements);
      }
    }
    return elements;
  }

  /** Empty rows part tables. A single one is only a spacer, unless a new header follows it. */
  private static List<List<Cell>> bands(List<Cell> cells) {
    List<List<Cell>> bands = new ArrayList<>();
    int end = -2;
    boolean hasColumns = false;
    for (List<Cell> row : rowsOf(cells)) {
      int gap = row.getFirst().row() - end;
      if (gap > 1 || (gap == 1 && (!hasColumns || (row.size() > 1 && isAllText(row))))) {
        bands.add(new ArrayList<>());
        hasColumns = false;
      }
      bands.getLast().addAll(row);
      hasColumns |= row.size() > 1;
      end =
          Math.max(end, row.stream().mapToInt(cell -> cell.row() + cell.rowSpan()).max().orElse(0));
    }
    return bands;
  }

  /**
   * An empty column parts tables where each side has columns and the right has its own labels or
   * top.
   */
  private static List<List<Cell>> sideBySide(List<Cell> band) {
    BitSet used = new BitSet();
    band.forEach(cell -> used.set(cell.column(), cell.column() + cell.columnSpan()));
    Map<Integer, List<Cell>> columns = band.stream().collect(Collectors.groupingBy(Cell::column));
    NavigableMap<Integer, List<Cell>> islands = new TreeMap<>();
    int end = -1;
    for (int start = used.nextSetBit(0); start >= 0; start = used.nextSetBit(end)) {
      boolean standsApart =
          islands.isEmpty()
              || (end - islands.lastKey() > 1
                  && used.get(start + 1)
                  && (start - end > 1
                      || startsATable(
                          columns.getOrDefault(start, List.of()), band.getFirst().row())));
      if (standsApart) {
        islands.put(start, new ArrayList<>());
      }
      end = used.nextClearBit(start);
    }
    band.forEach(
        cell -> Objects.requireNonNull(islands.floorEntry(cell.column())).getValue().add(cell));
    return List.copyOf(islands.values());
  }

  private static boolean startsATable(List<Cell> column, int topOfBand) {
    return isAllText(column) || column.getFirst().row() > topOfBand + 2;
  }

  /** Rows of one cell above and below a table are its title and its remarks. */
  private static void add(List<Cell> island, List<Element> elements) {
    List<List<Cell>> rows = rowsOf(island);
    int left = island.stream().mapToInt(Cell::column).min().orElse(0);
    Predicate<List<Cell>> isProse =
        row -> row.size() == 1 && row.getFirst().column() == left && row.getFirst().rowSpan() == 1;
    int from = 0;
    int to = rows.size();
    while (from < to && isProse.test(rows.get(from))) {
      from++;
    }
    while (from < to
        && isProse.test(rows.get(to - 1))
        && rows.get(to - 1).getFirst().text().split(" ", -1).length > 3) {
      to--;
    }
    rows.subList(0, from).forEach(row -> elements.addAll(row.getFirst().paragraphs()));
    if (from < to) {
      elements.add(table(rows.subList(from, to).stream().flatMap(List::stream).toList()));
    }
    rows.subList(to, rows.size()).forEach(row -> elements.addAll(row.getFirst().paragraphs()));
  }

  /** Without the rows and columns in which no cell starts. */
  private static Table table(List<Cell> cells) {
    int[] rows = cells.stream().mapToInt(Cell::row).distinct().sorted().toArray();
    int[] columns = cells.stream().mapToInt(Cell::column).distinct().sorted().toArray();
    List<Cell> packed = new ArrayList<>();
    for (Cell cell : cells) {
      int row = countBelow(rows, cell.row());
      int column = countBelow(columns, cell.column());
      packed.add(
          new Cell(
              row,
              column,
              countBelow(rows, cell.row() + cell.rowSpan()) - row,
              countBelow(columns, cell.column() + cell.columnSpan()) - column,
              cell.paragraphs(),
              null));
    }
    return TableGrid.of(packed, rows.length > 1 ? 1 : 0);
  }

  private static int countBelow(int[] sorted, int limit) {
    int at = Arrays.binarySearch(sorted, limit);
    return at >= 0 ? at : -at - 1;
  }

  private static List<List<Cell>> rowsOf(List<Cell> cells) {
    return List.copyOf(
        cells.stream()
            .collect(Collectors.groupingBy(Cell::row, TreeMap::new, Collectors.toList()))
            .values());
  }

  private static boolean isAllText(List<Cell> cells) {
    return cells.stream().noneMatch(cell -> NUMBER.matcher(cell.text()).matches());
  }
}
