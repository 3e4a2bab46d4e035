package io.pdfworks.converters.writing.sheets;

import io.pdfworks.converters.ooxml.Ooxml;
import io.pdfworks.converters.ooxml.Room;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.analysis.draft.Figure;
import io.pdfworks.engine.facilities.SheetWriter;
import io.pdfworks.engine.image.picture.Sheet;
import io.pdfworks.engine.prose.Table.Cell;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.search.Words;
import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.springframework.stereotype.Component;

/** Writes values only: nothing here can make a formula. */
@Component
public final class PoiSheets implements SheetWriter {
  private static final int WIDTH_UNITS = 256;
  private static final int LONGEST_TEXT = SpreadsheetVersion.EXCEL2007.getMaxTextLength();

  @Override
  public String name() {
    return "sheets";
  }

  @Override
  public void write(List<Sheet> sheets, long timestampMillis, Sink to, Monitor monitor)
      throws IOException {
    try (XSSFWorkbook file = new XSSFWorkbook()) {
      CellStyles styles = new CellStyles(file);
      Room room = new Room(monitor);
      for (Sheet sheet : sheets) {
        XSSFSheet made = file.createSheet(sheet.name());
        for (int column = 0; column < sheet.columnWidths().size(); column++) {
          made.setColumnWidth(column, (int) (WIDTH_UNITS * sheet.columnWidths().get(column)));
        }
        made.createFreezePane(0, sheet.frozenRows());
        for (Cell cell : sheet.cells()) {
          room.takeOne();
          put(cell, made, styles);
        }
      }
      Ooxml.save(file, "", timestampMillis, to);
    }
  }

  private static void put(Cell cell, XSSFSheet sheet, CellStyles styles) {
    CellRangeAddress range =
        new CellRangeAddress(
            cell.row(),
            cell.row() + cell.rowSpan() - 1,
            cell.column(),
            cell.column() + cell.columnSpan() - 1);
    // Each place of a merged cell draws its own part of the border.
    range.forEach(place ->
        CellUtil.getCell(CellUtil.getRow(place.getRow(), sheet), place.getColumn())
            .setCellStyle(styles.of(cell)));
    if (range.getNumberOfCells() > 1) {
      sheet.addMergedRegionUnsafe(range);
    }
    XSSFCell first = sheet.getRow(cell.row()).getCell(cell.column());
    switch (cell.value()) {
      case Figure figure -> first.setCellValue(Double.parseDouble(figure.number()));
      case Day day -> first.setCellValue(LocalDate.of(day.year(), day.month(), day.day()));
      case Words words -> putText(words.text(), first);
    }
  }

  private static void putText(String text, XSSFCell cell) {
    // Excel reads _x0041_ as the letter A.
    String escaped = Ooxml.text(text).replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_");
    if (escaped.length() > LONGEST_TEXT) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          "pages",
          "A cell would hold more than "
              + Wording.count(LONGEST_TEXT, "character")
              + ", which is Excel's limit. Use pdf-to-word for that page.");
    }
    if (!escaped.isEmpty()) {
      cell.setCellValue(escaped);
    }
  }
}
