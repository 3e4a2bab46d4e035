package io.pdfworks.converters.writing.slides;

import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.awt.Color;
import java.util.List;
import org.apache.poi.sl.usermodel.TableCell.BorderEdge;
import org.apache.poi.sl.usermodel.VerticalAlignment;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFTable;
import org.apache.poi.xslf.usermodel.XSLFTableCell;

/** Tables as PowerPoint's own. */
final class Grids {
  private static final double RULE_POINTS = 0.5;
  private static final double PADDING = 1.5;

  private final Lettering lettering;
  private final Fit fit;
  private final Room room;

  Grids(Lettering lettering, Fit fit, Room room) {
    this.lettering = lettering;
    this.fit = fit;
    this.room = room;
  }

  void add(XSLFSlide slide, Table table, boolean isOpaque) {
    XSLFTable into = slide.createTable(table.rows(), table.columns());
    into.getCTTable().getTblPr().setFirstRow(table.headerRows() > 0);
    for (int column = 0; column < table.columns(); column++) {
      into.setColumnWidth(column, fit.scale() * table.columnWidths().get(column));
    }
    double[] edges = rowEdges(table);
    double size = Commonest.inRuns(table.paragraphs(), run -> run.look().size(), 0.0);
    Table.Cell[][] grid = table.grid();
    for (int row = 0; row < table.rows(); row++) {
      into.setRowHeight(row, fit.scale() * (edges[row + 1] - edges[row]));
      for (int column = 0; column < table.columns(); column++) {
        XSLFTableCell place = into.getCell(row, column);
        Table.Cell cell = grid[row][column];
        dress(place, cell, table.isRuled(), isOpaque);
        write(
            place,
            cell.row() == row && cell.column() == column ? cell.paragraphs() : List.of(),
            size);
      }
    }
    for (Table.Cell cell : table.cells()) {
      if (cell.rowSpan() * cell.columnSpan() > 1) {
        into.mergeCells(
            cell.row(),
            cell.row() + cell.rowSpan() - 1,
            cell.column(),
            cell.column() + cell.columnSpan() - 1);
      }
    }
    into.setAnchor(fit.place(table.box()));
  }

  private void dress(XSLFTableCell place, Table.Cell cell, boolean isRuled, boolean isOpaque) {
    room.takeOne();
    place.setLeftInset(PADDING);
    place.setRightInset(PADDING);
    place.setTopInset(0);
    place.setBottomInset(0);
    place.setVerticalAlignment(VerticalAlignment.MIDDLE);
    Integer fill = cell.fill();
    if (fill != null || isOpaque) {
      place.setFillColor(fill == null ? Color.WHITE : new Color(fill));
    }
    for (BorderEdge edge : isRuled ? BorderEdge.values() : new BorderEdge[0]) {
      place.setBorderWidth(edge, RULE_POINTS);
      place.setBorderColor(edge, Color.BLACK);
    }
  }

  /** An empty cell needs the table's size too, or it makes its row 18 points high. */
  private void write(XSLFTableCell place, List<Paragraph> paragraphs, double size) {
    place.clearText();
    Markers markers = new Markers();
    paragraphs.forEach(
        paragraph -> markers.mark(lettering.write(place, paragraph, fit.scale()), paragraph));
    if (paragraphs.isEmpty()) {
      int hundredths = (int) (100 * Lettering.points(fit.scale() * size));
      place.addNewTextParagraph().getXmlObject().addNewEndParaRPr().setSz(hundredths);
    }
  }

  /** Halfway between the text of one row and the next. Empty rows share the room that is left. */
  private static double[] rowEdges(Table table) {
    double[] edges = new double[table.rows() + 1];
    Box[] texts = new Box[table.rows()];
    for (Table.Cell cell : table.cells()) {
      for (Paragraph paragraph : cell.rowSpan() == 1 ? cell.paragraphs() : List.<Paragraph>of()) {
        Box known = texts[cell.row()];
        texts[cell.row()] = known == null ? paragraph.box() : known.union(paragraph.box());
      }
    }
    edges[0] = table.box().top();
    for (int row = 1; row <= table.rows(); row++) {
      double even =
          edges[row - 1] + (table.box().bottom() - edges[row - 1]) / (table.rows() - row + 1);
      boolean isKnown = row < table.rows() && texts[row - 1] != null && texts[row] != null;
      edges[row] =
          Math.max(
              edges[row - 1] + 1,
              isKnown ? (texts[row - 1].bottom() + texts[row].top()) / 2 : even);
    }
    return edges;
  }
}
