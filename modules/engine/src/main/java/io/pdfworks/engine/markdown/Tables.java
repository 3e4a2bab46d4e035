package io.pdfworks.engine.markdown;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Writes a table that may run over several pages as one. Markdown has one header row and no merged
 * cells: header rows are joined, and a merged cell's text stands in its first place.
 */
final class Tables {
  private final Sheet out;
  private final Phrases phrases;

  Tables(Sheet out, Phrases phrases) {
    this.out = out;
    this.phrases = phrases;
  }

  void write(Block block) {
    Table first = (Table) block.first();
    int headerRows = Math.max(1, first.headerRows());
    out.block().on(block.parts().get(0).page()).add(header(first, headerRows));
    out.add("\n|" + " --- |".repeat(first.columns()));
    for (int at = 0; at < block.parts().size(); at++) {
      Block.Part part = block.parts().get(at);
      Table.Cell[][] grid = ((Table) part.element()).grid();
      for (int row = at == 0 ? headerRows : block.firstNewRow(part); row < grid.length; row++) {
        out.add("\n").on(part.page()).add(row(grid[row], row));
      }
    }
  }

  /** A heading that spans columns above others is said in each. */
  private String header(Table table, int rows) {
    Table.Cell[][] grid = table.grid();
    if (rows == 1) {
      return row(grid[0], 0);
    }
    List<String> names = new ArrayList<>(Collections.nCopies(table.columns(), ""));
    for (Table.Cell cell : table.cells()) {
      String text = cell.row() < rows ? textOf(cell, false) : "";
      for (int column = cell.column(); column < cell.column() + cell.columnSpan(); column++) {
        names.set(column, (names.get(column) + " " + text).trim());
      }
    }
    return line(names);
  }

  private String row(Table.Cell[] cells, int row) {
    List<String> texts = new ArrayList<>();
    for (Table.Cell cell : cells) {
      texts.add(cell.row() == row && cell.column() == texts.size() ? textOf(cell, row > 0) : "");
    }
    return line(texts);
  }

  private String textOf(Table.Cell cell, boolean showsEmphasis) {
    List<String> lines = new ArrayList<>();
    for (Paragraph paragraph : cell.paragraphs()) {
      String marker = paragraph.isItem() ? Escapes.text(paragraph.marker()) + " " : "";
      lines.addAll(Phrases.linesOf(marker + phrases.of(paragraph.runs(), showsEmphasis)));
    }
    return String.join("<br>", lines).replace("|", "\\|");
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |";
  }
}
