package io.pdfworks.converters.office;

import com.sun.star.container.XNamed;
import com.sun.star.drawing.XDrawPageSupplier;
import com.sun.star.drawing.XShape;
import com.sun.star.sheet.XPrintAreas;
import com.sun.star.sheet.XSheetPageBreak;
import com.sun.star.sheet.XSpreadsheet;
import com.sun.star.sheet.XSpreadsheetDocument;
import com.sun.star.sheet.XUsedAreaCursor;
import io.pdfworks.engine.facilities.OfficePrinter.ShrunkSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What became of a workbook's sheets when they were fitted to the width of the page. */
record Sheets(List<String> hidden, List<ShrunkSheet> shrunk) {
  static final Sheets NONE = new Sheets(List.of(), List.of());

  /** A sheet that needs to shrink less than this stays upright. */
  private static final int UPRIGHT_PERCENT = 85;

  static Sheets fitted(Object workbook) throws com.sun.star.uno.Exception {
    Sheets sheets = new Sheets(new ArrayList<>(), new ArrayList<>());
    PageStyles styles = new PageStyles(workbook);
    for (Object sheet : Uno.items(Uno.as(XSpreadsheetDocument.class, workbook).getSheets())) {
      String name = Uno.as(XNamed.class, sheet).getName();
      if (!Uno.flag(sheet, "IsVisible")) {
        sheets.hidden.add(name);
      } else if (!hasOwnSetUp(sheet, styles.of(sheet))) {
        int percent = fit(widthOf(sheet), styles.copyFor(sheet));
        if (percent < 100) {
          sheets.shrunk.add(new ShrunkSheet(name, percent));
        }
      }
    }
    return sheets;
  }

  private static boolean hasOwnSetUp(Object sheet, Object style) throws com.sun.star.uno.Exception {
    return Uno.number(style, "PageScale") != 100
        || Uno.as(XPrintAreas.class, sheet).getPrintAreas().length > 0
        || Stream.of(Uno.as(XSheetPageBreak.class, sheet).getColumnPageBreaks())
            .anyMatch(pageBreak -> pageBreak.ManualBreak);
  }

  /** Even a narrow sheet is set to fit, since text may run on beyond its last column. */
  private static int fit(int width, Object style) throws com.sun.star.uno.Exception {
    int margins = Uno.number(style, "LeftMargin") + Uno.number(style, "RightMargin");
    int across = Uno.number(style, "Width");
    int down = Uno.number(style, "Height");
    if (down > across && 100L * (across - margins) / width < UPRIGHT_PERCENT) {
      Uno.set(style, "IsLandscape", true);
      Uno.set(style, "Width", down);
      Uno.set(style, "Height", across);
      across = down;
    }
    Uno.set(style, "ScaleToPagesX", (short) 1);
    Uno.set(style, "ScaleToPagesY", (short) 0);
    return (int) Math.min(100, 100L * (across - margins) / width);
  }

  /** Up to the right edge of its last cell or drawing, in hundredths of a millimetre. */
  private static int widthOf(Object sheet) throws com.sun.star.uno.Exception {
    Object used = Uno.as(XSpreadsheet.class, sheet).createCursor();
    Uno.as(XUsedAreaCursor.class, used).gotoStartOfUsedArea(false);
    Uno.as(XUsedAreaCursor.class, used).gotoEndOfUsedArea(true);
    int width =
        ((com.sun.star.awt.Point) Uno.get(used, "Position")).X
            + ((com.sun.star.awt.Size) Uno.get(used, "Size")).Width;
    for (Object drawing : Uno.items(Uno.as(XDrawPageSupplier.class, sheet).getDrawPage())) {
      XShape shape = Uno.as(XShape.class, drawing);
      width = Math.max(width, shape.getPosition().X + shape.getSize().Width);
    }
    return Math.max(1, width);
  }
}
