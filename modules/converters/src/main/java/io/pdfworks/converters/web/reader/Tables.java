package io.pdfworks.converters.web.reader;

import io.pdfworks.converters.reading.TableGrid;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.prose.Table.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Tells a table of data from one that only lays a page out, and reads the first kind. */
final class Tables {
  /** As in a browser. */
  private static final int WIDEST_SPAN = 1000;

  private final Page page;
  private final List<Cell> cells = new ArrayList<>();
  private final List<Picture> pictures = new ArrayList<>();
  private final Map<Integer, Integer> firstFreeRows = new HashMap<>();
  private int row;

  private Tables(Page page) {
    this.page = page;
  }

  static boolean holdsData(Element table) {
    List<Element> rows = groupsOf(table).flatMap(group -> rowsOf(group).stream()).toList();
    if (table.attr("role").matches("presentation|none") || !table.hasText()) {
      return false;
    }
    if (!table.select("> caption, > thead, > * > tr > th").isEmpty()) {
      return !rows.isEmpty();
    }
    return rows.size() > 1
        && rows.stream().anyMatch(row -> cellsOf(row).stream().filter(Element::hasText).count() > 1)
        && table.select("table, h1, h2, h3").size() == 1; // itself
  }

  /** With its caption before it, and after it those pictures that a cell cannot hold. */
  static List<io.pdfworks.engine.prose.Element> read(Element table, Page page, Setting setting) {
    List<io.pdfworks.engine.prose.Element> parts = new ArrayList<>();
    for (Element caption : table.select("> caption")) {
      parts.addAll(Flow.of(caption, page, setting.within(caption, Map.of(), page.links())));
    }
    Tables reader = new Tables(page);
    groupsOf(table).forEach(group -> reader.readGroup(rowsOf(group), setting.inCell()));
    parts.add(TableGrid.of(reader.trimmed(), headerRows(table)));
    parts.addAll(reader.pictures);
    return parts;
  }

  private void readGroup(List<Element> rows, Setting setting) {
    int end = row + rows.size();
    for (Element each : rows) {
      int column = 0;
      for (Element cell : cellsOf(each)) {
        while (firstFreeRows.getOrDefault(column, 0) > row) {
          column++;
        }
        int stated = Items.whole(cell, "rowspan", 1);
        int height = stated == 0 ? end - row : Math.clamp(stated, 1, end - row);
        int width = Math.clamp(Items.whole(cell, "colspan", 1), 1, WIDEST_SPAN);
        cells.add(new Cell(row, column, height, width, paragraphsOf(cell, setting), null));
        for (int step = 0; height > 1 && step < width; step++) {
          firstFreeRows.put(column + step, row + height);
        }
        column += width;
      }
      row++;
    }
  }

  /** A span of 100 is a way of saying "to the end", and makes no columns. */
  private List<Cell> trimmed() {
    int columns = cells.stream().mapToInt(cell -> cell.column() + 1).max().orElse(0);
    return cells.stream()
        .map(cell ->
            new Cell(
                cell.row(),
                cell.column(),
                cell.rowSpan(),
                Math.min(cell.columnSpan(), columns - cell.column()),
                cell.paragraphs(),
                null))
        .toList();
  }

  private List<Paragraph> paragraphsOf(Element cell, Setting setting) {
    List<Paragraph> paragraphs = new ArrayList<>();
    for (var part : Flow.of(cell, page, setting)) {
      switch (part) {
        case Paragraph paragraph -> paragraphs.add(paragraph);
        case Table inner -> paragraphs.addAll(linesOf(inner));
        case Picture picture -> {
          String words = (picture.description() + " " + String.join(" ", picture.labels())).strip();
          if (!words.isEmpty()) {
            paragraphs.add(Paragraph.of(words));
          }
          if (picture.pixels() != null) {
            pictures.add(new Picture("", List.of(), picture.pixels(), picture.box()));
          }
        }
      }
    }
    return paragraphs;
  }

  private static List<Paragraph> linesOf(Table inner) {
    return inner.cells().stream()
        .filter(cell -> !cell.paragraphs().isEmpty())
        .collect(
            Collectors.groupingBy(
                Cell::row, TreeMap::new, Collectors.mapping(Cell::text, Collectors.joining("; "))))
        .values()
        .stream()
        .map(Paragraph::of)
        .toList();
  }

  private static int headerRows(Element table) {
    return (int)
        groupsOf(table)
            .flatMap(group -> rowsOf(group).stream())
            .takeWhile(row -> row.is("thead > tr") || isAllHeadings(cellsOf(row)))
            .count();
  }

  private static boolean isAllHeadings(List<Element> cells) {
    return cells.stream().anyMatch(cell -> cell.nameIs("th"))
        && cells.stream().allMatch(cell -> cell.nameIs("th") || !cell.hasText());
  }

  /** In the order in which they are shown, whichever they are written in. */
  private static Stream<Element> groupsOf(Element table) {
    return Stream.of("thead", "tbody", "tfoot").flatMap(name -> childrenOf(table, name).stream());
  }

  private static List<Element> rowsOf(Element group) {
    return childrenOf(group, "tr");
  }

  private static List<Element> cellsOf(Element row) {
    return childrenOf(row, "td", "th");
  }

  private static List<Element> childrenOf(Element parent, String... names) {
    return parent.children().stream()
        .filter(child -> List.of(names).contains(child.normalName()))
        .toList();
  }
}
