package io.pdfworks.converters.writing.word;

import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.prose.Block;
import io.pdfworks.engine.prose.Colours;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Table;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTRow;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTShd;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTbl;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTblCellMar;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTblGrid;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTblPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTblWidth;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTc;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.CTTcPr;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STMerge;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STShd;
import org.openxmlformats.schemas.wordprocessingml.x2006.main.STTblWidth;

/** Writes a table that may run over several pages as one, whose header Word repeats by itself. */
final class Tables {
  /** Word opens no table that is wider. */
  static final int MOST_COLUMNS = 63;

  private static final double PADDING = 2.5;

  private final XWPFDocument file;
  private final Paragraphs paragraphs;
  private final Links links;
  private final Room room;

  Tables(XWPFDocument file, Paragraphs paragraphs, Links links, Room room) {
    this.file = file;
    this.paragraphs = paragraphs;
    this.links = links;
    this.room = room;
  }

  void write(Block block, double textWidth) {
    Table first = (Table) block.first();
    double[] widths = widths(first, textWidth);
    CTTbl xml = start(first, widths);
    for (Block.Part part : block.parts()) {
      Table table = (Table) part.element();
      Table.Cell[][] grid = table.grid();
      for (int row = block.firstNewRow(part); row < table.rows(); row++) {
        CTRow line = xml.addNewTr();
        if (row < first.headerRows() && xml.sizeOfTrArray() == row + 1) {
          line.addNewTrPr().addNewTblHeader();
        }
        for (int column = 0; column < widths.length; column += grid[row][column].columnSpan()) {
          XWPFParagraph start = cell(line.addNewTc(), grid[row][column], row, widths);
          links.anchor(start, part.pages());
        }
      }
    }
  }

  private CTTbl start(Table table, double[] widths) {
    CTTbl xml = file.getDocument().getBody().addNewTbl();
    CTTblPr properties = xml.addNewTblPr();
    if (table.isRuled()) {
      properties.addNewTblStyle().setVal(StyleSheet.RULED_TABLE);
    }
    measure(properties.addNewTblW(), Arrays.stream(widths).sum());
    CTTblCellMar padding = properties.addNewTblCellMar();
    measure(padding.addNewTop(), 1);
    measure(padding.addNewLeft(), PADDING);
    measure(padding.addNewBottom(), 1);
    measure(padding.addNewRight(), PADDING);
    CTTblGrid grid = xml.addNewTblGrid();
    Arrays.stream(widths).forEach(width -> grid.addNewGridCol().setW(Twips.big(width)));
    return xml;
  }

  /** Gives its first paragraph. A cell that spans rows is empty in all but the first. */
  private XWPFParagraph cell(CTTc xml, Table.Cell cell, int row, double[] widths) {
    room.takeOne();
    double width = Arrays.stream(widths, cell.column(), cell.column() + cell.columnSpan()).sum();
    CTTcPr properties = xml.addNewTcPr();
    measure(properties.addNewTcW(), width);
    if (cell.columnSpan() > 1) {
      properties.addNewGridSpan().setVal(BigInteger.valueOf(cell.columnSpan()));
    }
    if (cell.rowSpan() > 1) {
      properties.addNewVMerge().setVal(row == cell.row() ? STMerge.RESTART : STMerge.CONTINUE);
    }
    Integer fill = cell.fill();
    if (fill != null) {
      CTShd shade = properties.addNewShd();
      shade.setVal(STShd.CLEAR);
      shade.setFill(Colours.hex(fill));
    }
    boolean isEmpty = row > cell.row() || cell.paragraphs().isEmpty();
    for (Paragraph paragraph : isEmpty ? List.of(Paragraph.of("")) : cell.paragraphs()) {
      XWPFParagraph into = new XWPFParagraph(xml.addNewP(), file);
      paragraphs.shape(into, paragraph, Kind.CELL, width);
      paragraphs.write(
          into, paragraph.runs(), Kind.CELL, fill != null && Colours.showsOnWhite(fill));
    }
    return new XWPFParagraph(xml.getPArray(0), file);
  }

  private static double[] widths(Table table, double textWidth) {
    double total = table.columnWidths().stream().mapToDouble(width -> width).sum();
    return table.columnWidths().stream()
        .mapToDouble(width ->
            total > 0 ? width * Math.min(1, textWidth / total) : textWidth / table.columns())
        .toArray();
  }

  private static void measure(CTTblWidth length, double points) {
    length.setType(STTblWidth.DXA);
    length.setW(Twips.big(points));
  }
}
