package io.pdfworks.engine.html;

import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Colours;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes a table that may run over several pages as one, with its header once. */
final class Tables {
  private final Markup out;
  private final Phrases phrases;
  private final List<Integer> pagesToAnchor = new ArrayList<>();

  Tables(Markup out, Phrases phrases) {
    this.out = out;
    this.phrases = phrases;
  }

  void write(Block block) throws IOException {
    Table first = (Table) block.first();
    out.raw("<div class=\"wide\"><table")
        .attribute("class", first.isRuled() ? "ruled" : "")
        .raw(">\n");

    for (int at = 0; at < block.parts().size(); at++) {
      Block.Part part = block.parts().get(at);
      Table table = (Table) part.element();
      pagesToAnchor.addAll(part.pages());
      int bodyStart = bodyStart(table);
      if (at == 0) {
        group("thead", table, 0, bodyStart);
      }
      group("tbody", table, at == 0 || block.firstNewRow(part) > 0 ? bodyStart : 0, table.rows());
    }
    out.raw("</table></div>\n");
    anchorPages();
  }

  /** No cell can reach from one group of rows into the next, so such a header has no group. */
  private static int bodyStart(Table table) {
    int rows = table.headerRows();
    return table.cells().stream().anyMatch(c -> c.row() < rows && c.row() + c.rowSpan() > rows)
        ? 0
        : rows;
  }

  private void group(String name, Table table, int from, int to) throws IOException {
    if (from >= to) {
      return;
    }
    out.raw("<" + name + ">\n");
    List<Table.Cell> cells = table.cells().stream().filter(cell -> cell.row() >= from).toList();
    for (int row = from, next = 0; row < to; row++) {
      out.raw("<tr>");
      for (; next < cells.size() && cells.get(next).row() == row; next++) {
        cell(cells.get(next), row < table.headerRows());
      }
      out.raw("</tr>\n").flushIfFull();
    }
    out.raw("</" + name + ">\n");
  }

  private void cell(Table.Cell cell, boolean isHeader) {
    String name = isHeader ? "th" : "td";
    List<Paragraph> paragraphs = cell.paragraphs();
    boolean isPlain = paragraphs.size() == 1 && !paragraphs.get(0).isItem();
    (isPlain ? phrases.start(name, paragraphs.get(0)) : out.raw("<" + name))
        .attribute("rowspan", cell.rowSpan() > 1 ? Integer.toString(cell.rowSpan()) : "")
        .attribute("colspan", cell.columnSpan() > 1 ? Integer.toString(cell.columnSpan()) : "")
        .attribute("style", fill(cell))
        .raw(">");
    anchorPages();
    if (isPlain) {
      phrases.write(paragraphs.get(0));
    } else {
      writeAll(paragraphs);
    }
    out.raw("</" + name + ">");
  }

  private void writeAll(List<Paragraph> paragraphs) {
    Lists lists = new Lists(out, phrases);
    for (Paragraph paragraph : paragraphs) {
      if (paragraph.isItem()) {
        lists.startItem(paragraph);
        phrases.write(paragraph);
      } else {
        lists.close();
        phrases.start("p", paragraph).raw(">");
        phrases.write(paragraph);
        out.raw("</p>");
      }
    }
    lists.close();
  }

  private void anchorPages() {
    phrases.anchors(pagesToAnchor);
    pagesToAnchor.clear();
  }

  private static String fill(Table.Cell cell) {
    Integer fill = cell.fill();
    return fill == null
        ? ""
        : "background:" + Typography.hex(fill) + (Colours.isDark(fill) ? ";color:#fff" : "");
  }
}
