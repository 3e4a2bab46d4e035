package io.pdfworks.converters.ocr;

/**
 * Ink that hangs together: often a letter.
 *
 * @param x with y, the middle of its box, in pixels from the middle of the scan
 * @param inked how many pixels it has
 */
record Blot(double x, double y, int width, int height, int inked) {
  /** For a letter, about its height, whichever way it lies. */
  int size() {
    return Math.max(width, height);
  }

  /** The share of its box that is ink. */
  double density() {
    return inked / ((double) width * height);
  }
}
