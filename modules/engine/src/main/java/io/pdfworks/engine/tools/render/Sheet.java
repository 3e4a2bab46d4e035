package io.pdfworks.engine.tools.render;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.structure.PageGeometry;

/** A page with the resolution at which it is drawn. */
record Sheet(Renderer.Canvas canvas, int dpi) {
  /** The longest side of a canvas in Firefox. A JPEG's may be only twice that. */
  private static final int LONGEST_SIDE = 32_767;

  private static final double POINTS_PER_INCH = 72;

  /** At the resolution asked for, or else the highest that fits. */
  static Sheet of(int page, PageGeometry size, int askedDpi, long mostPixels) {
    double width = size.width() / POINTS_PER_INCH;
    double height = size.height() / POINTS_PER_INCH;
    double fitting =
        Math.min(Math.sqrt(mostPixels / (width * height)), LONGEST_SIDE / Math.max(width, height));
    if (askedDpi <= fitting) {
      return at(page, width, height, askedDpi);
    }
    // Only a page of hundreds of metres gets less than one dot to the inch.
    return at(page, width, height, fitting >= 1 ? Math.floor(fitting) : fitting);
  }

  private static Sheet at(int page, double width, double height, double dpi) {
    return new Sheet(
        new Renderer.Canvas(page, pixels(width * dpi), pixels(height * dpi)),
        Math.max(1, (int) dpi));
  }

  private static int pixels(double exactly) {
    return Math.max(1, (int) (exactly + 0.5));
  }
}
