package io.pdfworks.esign.seal;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.paperwork.Mark;
import io.pdfworks.engine.paperwork.Place;
import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.openpdf.text.Document;
import org.openpdf.text.Element;
import org.openpdf.text.Font;
import org.openpdf.text.PageSize;
import org.openpdf.text.Paragraph;
import org.openpdf.text.Phrase;
import org.openpdf.text.Rectangle;
import org.openpdf.text.pdf.BaseFont;
import org.openpdf.text.pdf.PdfPCell;
import org.openpdf.text.pdf.PdfPTable;
import org.openpdf.text.pdf.PdfWriter;

/**
 * Pages of headings and tables, set by OpenPDF. That shapes no Arabic or Devanagari, so such text
 * and all signatures get an empty cell, and a mark for the engine to draw there.
 */
final class Sheets {
  private static final Color MUTED = new Color(0x55, 0x5a, 0x66);
  private static final Color RULE = new Color(0xd5, 0xd7, 0xdc);
  private static final int FIRST_SHAPED = 0x590;
  private static final float PADDING = 4;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Document document = new Document(PageSize.LETTER, 50, 50, 50, 50);
  private final PdfWriter writer = PdfWriter.getInstance(document, bytes);
  private final List<Mark> marks = new ArrayList<>();
  private final BaseFont regular;
  private final BaseFont bold;
  private final int pagesBefore;

  Sheets(Host host, int pagesBefore) throws IOException {
    this.pagesBefore = pagesBefore;
    regular = font(host, "Arimo-Regular.ttf");
    bold = font(host, "Arimo-Bold.ttf");
    document.open();
  }

  void heading(String text, float size) {
    var paragraph = new Paragraph(text, new Font(bold, size));
    paragraph.setSpacingBefore(10);
    paragraph.setSpacingAfter(8);
    document.add(paragraph);
  }

  void remark(String text) {
    var paragraph = new Paragraph(text, new Font(regular, 8.5f, Font.NORMAL, MUTED));
    paragraph.setSpacingBefore(12);
    document.add(paragraph);
  }

  void table(List<PdfPCell> cells, float... widths) {
    var table = new PdfPTable(widths);
    table.setWidthPercentage(100);
    table.setSplitRows(false);
    cells.forEach(table::addCell);
    document.add(table);
  }

  PdfPCell label(String text) {
    return cell(new Phrase(text, new Font(regular, 8.5f, Font.NORMAL, MUTED)));
  }

  PdfPCell text(String text) {
    if (text.codePoints()
        .allMatch(
            c -> c == '\n' || ((c < FIRST_SHAPED || c >> 8 == 0x20) && regular.charExists(c)))) {
      return cell(new Phrase(text, new Font(regular, 9)));
    }
    return drawn(
        Mark.Kind.TEXT, text, 2 * PADDING + 11.5f * (text.lines().count() + text.length() / 80));
  }

  PdfPCell drawn(Mark.Kind kind, String value, float height) {
    PdfPCell cell = cell(new Phrase(""));
    cell.setMinimumHeight(height);
    cell.setCellEvent((_, box, _) ->
        marks.add(
            new Mark(
                kind,
                new Place(
                    pagesBefore + writer.getPageNumber(),
                    box.getLeft() + PADDING,
                    box.getTop() - height + PADDING,
                    box.getWidth() - 2 * PADDING,
                    height - 2 * PADDING),
                value)));
    return cell;
  }

  Source finish() {
    document.close();
    return Source.of("certificate.pdf", bytes.toByteArray());
  }

  /** Once it is finished. */
  List<Mark> marks() {
    return marks;
  }

  private static PdfPCell cell(Phrase phrase) {
    var cell = new PdfPCell(phrase);
    cell.setBorder(Rectangle.TOP);
    cell.setBorderColor(RULE);
    cell.setPadding(PADDING);
    cell.setPaddingTop(1);
    cell.setPaddingBottom(6);
    cell.setLeading(0, 1.3f);
    cell.setVerticalAlignment(Element.ALIGN_TOP);
    return cell;
  }

  private static BaseFont font(Host host, String name) throws IOException {
    return BaseFont.createFont(
        name,
        BaseFont.IDENTITY_H,
        BaseFont.EMBEDDED,
        BaseFont.NOT_CACHED,
        host.resource("fonts/" + name),
        null);
  }
}
