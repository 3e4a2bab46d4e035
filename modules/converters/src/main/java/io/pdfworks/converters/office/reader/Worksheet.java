package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.run.Wording;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;

/** Reads the cells of a sheet that show something, a row at a time. */
final class Worksheet {
  private static final int COLUMNS = 1 << 14;
  private static final Pattern PLACE = Pattern.compile("[A-Z]{1,3}[1-9]\\d{0,6}");
  private static final Pattern RANGE = Pattern.compile(PLACE + "(:" + PLACE + ")?");

  private final Part part;
  private final String name;
  private final CellValues values;
  private final Omissions omissions;
  private final NavigableMap<Long, Table.Cell> cells = new TreeMap<>();
  private int row = -1;

  Worksheet(Part part, String name, CellValues values, Omissions omissions) {
    this.part = part;
    this.name = name;
    this.values = values;
    this.omissions = omissions;
  }

  /** Row by row, at their places on the sheet. */
  List<Table.Cell> cells() {
    Node sheet = part.xml("row", this::read);
    sheet.at("mergeCells").children().forEach(merged -> rangeOf(merged).ifPresent(this::merge));
    sheet
        .at("hyperlinks")
        .children()
        .forEach(link ->
            rangeOf(link).ifPresent(range -> link(range, part.addressOf(link.get("r:id")))));
    BitSet hidden = new BitSet();
    for (Node columns : sheet.at("cols").children()) {
      int first = Math.clamp(columns.number("min", 1), 1, COLUMNS);
      hidden.set(
          first - 1, Math.clamp(columns.number("max", 1), first, COLUMNS), columns.flag("hidden"));
    }
    if (cells
        .values()
        .removeIf(
            cell -> hidden.nextClearBit(cell.column()) >= cell.column() + cell.columnSpan())) {
      omissions.add(Omissions.Kind.HIDDEN_CELLS, Wording.quoted(name));
    }
    return List.copyOf(cells.values());
  }

  /** A row or a cell that does not say where it is follows the last. */
  private void read(Node stored) {
    row = Math.max(0, stored.number("r", row + 2) - 1);
    int column = -1;
    for (Node cell : stored.all("c")) {
      String place = cell.get("r");
      column =
          Math.min(
              COLUMNS - 1,
              PLACE.matcher(place).matches()
                  ? CellReference.convertColStringToIndex(
                      place.substring(0, StringUtils.indexOfAny(place, "123456789")))
                  : column + 1);
      List<Run> runs = values.shown(cell, name, row, column);
      if (!runs.isEmpty() && stored.flag("hidden")) {
        omissions.add(Omissions.Kind.HIDDEN_CELLS, Wording.quoted(name));
      } else if (!runs.isEmpty()) {
        put(row, column, 1, 1, runs);
      }
    }
  }

  private void merge(CellRangeAddress range) {
    Table.Cell cell = cells.get(keyOf(range.getFirstRow(), range.getFirstColumn()));
    if (cell != null) {
      put(
          cell.row(),
          cell.column(),
          Math.max(1, range.getLastRow() - cell.row() + 1),
          Math.max(1, range.getLastColumn() - cell.column() + 1),
          runsOf(cell));
    }
  }

  private void link(CellRangeAddress range, String address) {
    Table.Cell cell = cells.get(keyOf(range.getFirstRow(), range.getFirstColumn()));
    Link link = omissions.linkTo(address);
    if (cell != null && link != null) {
      put(
          cell.row(),
          cell.column(),
          cell.rowSpan(),
          cell.columnSpan(),
          runsOf(cell).stream().map(run -> new Run(run.text(), run.look(), link)).toList());
    }
  }

  private void put(int top, int left, int rows, int columns, List<Run> runs) {
    cells.put(
        keyOf(top, left),
        new Table.Cell(
            top, left, rows, columns, List.of(Paragraph.of(Role.BODY, 0, "", runs)), null));
  }

  private static Optional<CellRangeAddress> rangeOf(Node node) {
    return Optional.of(node.get("ref"))
        .filter(RANGE.asMatchPredicate())
        .map(CellRangeAddress::valueOf);
  }

  private static List<Run> runsOf(Table.Cell cell) {
    return cell.paragraphs().getFirst().runs();
  }

  private static long keyOf(int top, int left) {
    return (long) top * COLUMNS + left;
  }
}
