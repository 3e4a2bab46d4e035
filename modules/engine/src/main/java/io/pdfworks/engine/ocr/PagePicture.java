package io.pdfworks.engine.ocr;

import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.Raster;

/**
 * A part of a page in gray, the way up that it is displayed.
 *
 * @param shown which part, in display space
 * @param isIncomplete whether something on the page could not be drawn
 */
record PagePicture(Raster gray, Bounds shown, boolean isIncomplete) {
  /** Finer pixels cost time and find no more words. */
  private static final double FINEST_DPI = 400;

  /** A letter page at 300 dpi. So many are always kept, since a page's stated size may be false. */
  private static final double USUAL_PIXELS = 8_500_000;

  /** Tesseract counts in 16 bits, and needs room to straighten a page. */
  private static final double LONGEST_SIDE = 20_000;

  /** Below this, small print is lost. */
  static final int COARSE_DPI = 150;

  /** The pixels for each point with which to read an area that has this many to offer. */
  static double scaleFor(Bounds shown, double offered) {
    double enough = Math.max(FINEST_DPI / 72, Math.sqrt(USUAL_PIXELS / shown.size()));
    return Math.min(Math.min(offered, enough), mostScale(shown));
  }

  static int pixels(double points, double scale) {
    return (int) Math.max(1, points * scale + 1e-6);
  }

  /** Whether the page is so large that it had to be made coarse. */
  boolean isLowered() {
    double most = mostScale(shown);
    return 72 * most < COARSE_DPI && gray.width() >= pixels(shown.width(), most);
  }

  Recognizer.Scan toScan(int id) {
    return new Recognizer.Scan(id, gray.width(), gray.height(), gray.samples());
  }

  private static double mostScale(Bounds shown) {
    return Math.min(
        Math.sqrt(Recognizer.MOST_PIXELS / shown.size()),
        LONGEST_SIDE / Math.max(shown.width(), shown.height()));
  }
}
