package io.pdfworks.converters.writing.sheets;

import io.pdfworks.engine.facilities.SheetWriter;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.ss.usermodel.BorderStyle;
import org.apache.poi.ss.usermodel.FillPatternType;
import org.apache.poi.ss.usermodel.HorizontalAlignment;
import org.apache.poi.ss.usermodel.VerticalAlignment;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFColor;
import org.apache.poi.xssf.usermodel.XSSFFont;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** Makes each style once, since a workbook holds only so many. */
final class CellStyles {
  /** Excel takes 64,000. A table that is tinted by value could ask for more. */
  private static final int MOST_COLOURED = 4000;

  private static final String TEXT_FORMAT = "@";

  private record Key(SheetWriter.Style style, String format) {}

  private final XSSFWorkbook file;
  private final Map<Key, XSSFCellStyle> made = new HashMap<>();

  CellStyles(XSSFWorkbook file) {
    this.file = file;
  }

  XSSFCellStyle of(SheetWriter.Cell cell) {
    String format =
        switch (cell.value()) {
          case SheetWriter.Figure figure -> figure.format();
          case SheetWriter.Day day -> day.format();
          case SheetWriter.Words words -> couldBeFormula(words.text()) ? TEXT_FORMAT : "General";
        };
    SheetWriter.Style style = cell.style();
    if (made.size() > MOST_COLOURED) {
      style =
          new SheetWriter.Style(
              style.isBold(),
              style.isItalic(),
              0,
              null,
              style.isBoxed(),
              style.alignment(),
              style.wraps());
    }
    return made.computeIfAbsent(new Key(style, format), this::make);
  }

  /** Such text is marked, so that it stays text when someone edits the cell. */
  private static boolean couldBeFormula(String text) {
    return !text.isEmpty() && "=+-@".indexOf(text.charAt(0)) >= 0;
  }

  private XSSFCellStyle make(Key key) {
    SheetWriter.Style wanted = key.style();
    XSSFFont font = file.createFont();
    font.setBold(wanted.isBold());
    font.setItalic(wanted.isItalic());
    font.setColor(colourOf(wanted.colour()));
    XSSFCellStyle style = file.createCellStyle();
    style.setFont(font);
    style.setDataFormat(file.createDataFormat().getFormat(key.format()));
    style.setQuotePrefixed(key.format().equals(TEXT_FORMAT));
    style.setWrapText(wanted.wraps());
    style.setVerticalAlignment(VerticalAlignment.TOP);
    style.setAlignment(
        switch (wanted.alignment()) {
          case USUAL -> HorizontalAlignment.GENERAL;
          case CENTER -> HorizontalAlignment.CENTER;
          case RIGHT -> HorizontalAlignment.RIGHT;
        });
    if (wanted.fill() != null) {
      style.setFillForegroundColor(colourOf(wanted.fill()));
      style.setFillPattern(FillPatternType.SOLID_FOREGROUND);
    }
    if (wanted.isBoxed()) {
      style.setBorderTop(BorderStyle.THIN);
      style.setBorderBottom(BorderStyle.THIN);
      style.setBorderLeft(BorderStyle.THIN);
      style.setBorderRight(BorderStyle.THIN);
    }
    return style;
  }

  private static XSSFColor colourOf(int rgb) {
    return new XSSFColor(new byte[] {(byte) (rgb >> 16), (byte) (rgb >> 8), (byte) rgb});
  }
}
