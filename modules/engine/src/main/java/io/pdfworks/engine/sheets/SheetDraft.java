package io.pdfworks.engine.sheets;

import io.pdfworks.engine.facilities.SheetWriter;
import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Colours;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.tables.Figures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One sheet, filled from the top down. */
final class SheetDraft {
  /** In characters. */
  private static final double NARROWEST = 6;

  private static final double WIDEST = 60;
  private static final double POINTS_A_CHARACTER = 4.5;
  private static final int LONGEST_TEXT = 32_767;

  private final String name;
  private final List<SheetWriter.Cell> cells = new ArrayList<>();
  private final List<Double> widths = new ArrayList<>();
  private int rows;
  private int frozenRows;

  SheetDraft(String name) {
    this.name = name;
  }

  /** Of a cell: its paragraphs on lines of their own, and one kind of space. */
  static String textOf(List<Paragraph> paragraphs) {
    StringBuilder text = new StringBuilder();
    for (Paragraph paragraph : paragraphs) {
      text.append('\n').append((paragraph.marker() + " " + paragraph.text()).trim());
    }
    return text.toString()
        .replace('\u00a0', ' ')
        .replace('\u202f', ' ')
        .replace('\u2009', ' ')
        .trim();
  }

  /** A text that no cell can hold goes on in the next row. */
  void addText(String text, boolean isHeading) {
    SheetWriter.Style style =
        new SheetWriter.Style(isHeading, false, 0, null, false, SheetWriter.Alignment.USUAL, false);
    for (int at = 0; at < text.length(); at += LONGEST_TEXT) {
      String part = text.substring(at, Math.min(text.length(), at + LONGEST_TEXT));
      cells.add(new SheetWriter.Cell(rows++, 0, 1, 1, new SheetWriter.Words(part), style));
      frozenRows = 0;
    }
  }

  /** A table that runs over pages has its header once. */
  void addTable(Block block, Notation notation) {
    Table first = (Table) block.first();
    frozenRows = rows == 0 ? first.headerRows() : 0;
    rows += rows == 0 ? 0 : 1;
    List<Notation> notations =
        IntStream.range(0, first.columns())
            .mapToObj(
                column -> Notation.areCodes(textsIn(block, column)) ? Notation.TEXT : notation)
            .toList();
    for (Block.Part part : block.parts()) {
      Table table = (Table) part.element();
      int skipped = block.firstNewRow(part);
      for (Table.Cell cell : table.cells()) {
        if (cell.row() >= skipped) {
          add(
              cell,
              rows + cell.row() - skipped,
              table,
              cell.row() < table.headerRows() ? Notation.TEXT : notations.get(cell.column()));
        }
      }
      rows += table.rows() - skipped;
    }
  }

  void skipRow() {
    rows++;
  }

  SheetWriter.Sheet finish() {
    return new SheetWriter.Sheet(name, widths, frozenRows, cells);
  }

  private void add(Table.Cell cell, int row, Table table, Notation notation) {
    String text = textOf(cell.paragraphs());
    SheetWriter.Value value = notation.valueOf(text);
    boolean isWords = value instanceof SheetWriter.Words;
    boolean isHeader = cell.row() < table.headerRows();
    while (widths.size() < table.columns()) {
      widths.add(NARROWEST);
    }
    if (cell.columnSpan() == 1) {
      double printed = table.columnWidths().get(cell.column()) / POINTS_A_CHARACTER;
      double longestWord =
          Arrays.stream(text.split("[ \n]", -1)).mapToInt(String::length).max().orElse(0);
      double wanted =
          isWords
              ? Math.max(longestWord, Math.min(text.length(), isHeader ? printed : 1.5 * printed))
              : text.length();
      widths.set(
          cell.column(), Math.max(widths.get(cell.column()), Math.min(WIDEST, 1.1 * wanted + 2)));
    }
    Integer fill = cell.fill();
    Look look = Commonest.inRuns(cell.paragraphs(), Run::look, Look.PLAIN);
    boolean isLegible =
        fill != null
            ? Colours.isDark(fill) != Colours.isDark(look.colour())
            : Colours.showsOnWhite(look.colour());
    int colour = isLegible ? look.colour() : fill != null && Colours.isDark(fill) ? 0xffffff : 0;
    SheetWriter.Alignment alignment =
        isHeader && cell.column() > 0
            ? SheetWriter.Alignment.CENTER
            : Figures.isOne(text) && isWords && cell.column() > 0
                ? SheetWriter.Alignment.RIGHT
                : SheetWriter.Alignment.USUAL;
    SheetWriter.Style style =
        new SheetWriter.Style(
            isHeader || look.is(Look.Trait.BOLD),
            look.is(Look.Trait.ITALIC),
            colour,
            fill,
            table.isRuled(),
            alignment,
            isWords);
    cells.add(
        new SheetWriter.Cell(row, cell.column(), cell.rowSpan(), cell.columnSpan(), value, style));
  }

  private static List<String> textsIn(Block block, int column) {
    return block.parts().stream()
        .flatMap(part -> ((Table) part.element()).cells().stream())
        .filter(cell -> cell.column() == column)
        .map(cell -> textOf(cell.paragraphs()))
        .toList();
  }
}
