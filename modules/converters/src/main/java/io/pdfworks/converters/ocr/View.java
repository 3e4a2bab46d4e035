package io.pdfworks.converters.ocr;

import java.util.Arrays;

/**
 * A part of a scan, turned and scaled, as Tesseract is to see it. Upright space is that of a
 * reading: the scan's pixels, counted from its middle once it is turned.
 *
 * @param degrees clockwise
 * @param scaleX with scaleY, pixels of the view for one of the scan
 * @param left with top, its corner in upright space
 */
record View(
    double degrees, double scaleX, double scaleY, double left, double top, int width, int height) {
  private static final int BITS = 16;
  private static final int MARGIN = 8;

  /** All of the scan, and a margin, since Tesseract takes ink at the edge for a border. */
  static View ofAll(Gray scan, double degrees, double scaleX, double scaleY) {
    double sine = Math.abs(Math.sin(Math.toRadians(degrees)));
    double cosine = Math.abs(Math.cos(Math.toRadians(degrees)));
    int width = (int) Math.round((scan.width() * cosine + scan.height() * sine) * scaleX);
    int height = (int) Math.round((scan.width() * sine + scan.height() * cosine) * scaleY);
    return centred(degrees, scaleX, scaleY, 0, 0, width + 2 * MARGIN, height + 2 * MARGIN);
  }

  /** The side is in the scan's pixels. */
  static View around(Blot middle, double side, double degrees, double scale) {
    double sine = Math.sin(Math.toRadians(degrees));
    double cosine = Math.cos(Math.toRadians(degrees));
    double x = middle.x() * cosine - middle.y() * sine;
    double y = middle.x() * sine + middle.y() * cosine;
    return centred(degrees, scale, scale, x, y, (int) (side * scale), (int) (side * scale));
  }

  private static View centred(
      double degrees, double scaleX, double scaleY, double x, double y, int width, int height) {
    double left = x - width / scaleX / 2;
    return new View(degrees, scaleX, scaleY, left, y - height / scaleY / 2, width, height);
  }

  double uprightX(double x) {
    return left + x / scaleX;
  }

  double uprightY(double y) {
    return top + y / scaleY;
  }

  /** What lies beyond the scan has the shade of the paper. */
  Gray of(Gray scan, int paper) {
    Gray source = scan;
    int shrunk = 1;
    // Blending four neighbours would pass over thin strokes at less than half the size.
    for (; scaleY * shrunk < 0.5; shrunk *= 2) {
      source = source.halved();
    }
    double sine = Math.sin(Math.toRadians(degrees)) / shrunk;
    double cosine = Math.cos(Math.toRadians(degrees)) / shrunk;
    Gray view = new Gray(width, height);
    Arrays.fill(view.pixels(), (byte) paper);
    for (int y = 0; y < height; y++) {
      double fromX = uprightX(0.5) * cosine + uprightY(y + 0.5) * sine;
      double fromY = uprightY(y + 0.5) * cosine - uprightX(0.5) * sine;
      blendRow(
          source,
          fixed(fromX + scan.width() / 2.0 / shrunk - 0.5),
          fixed(fromY + scan.height() / 2.0 / shrunk - 0.5),
          fixed(cosine / scaleX),
          fixed(-sine / scaleX),
          view.pixels(),
          y * width);
    }
    return view;
  }

  private void blendRow(Gray from, long x, long y, long stepX, long stepY, byte[] to, int start) {
    byte[] pixels = from.pixels();
    int stride = from.width();
    int lastRow = from.height() - 1;
    for (int out = start, end = start + width; out < end; out++, x += stepX, y += stepY) {
      int column = (int) (x >> BITS);
      int row = (int) (y >> BITS);
      if ((column | row) >= 0 && column < stride - 1 && row < lastRow) {
        int at = row * stride + column;
        int across = (int) x >> 8 & 0xff;
        int upper = blend(pixels[at] & 0xff, pixels[at + 1] & 0xff, across);
        int lower = blend(pixels[at + stride] & 0xff, pixels[at + stride + 1] & 0xff, across);
        to[out] = (byte) (blend(upper, lower, (int) y >> 8 & 0xff) >> BITS);
      }
    }
  }

  /** The share is in 256ths, and so is the result. */
  private static int blend(int from, int to, int share) {
    return (from << 8) + (to - from) * share;
  }

  private static long fixed(double value) {
    return Math.round(value * (1 << BITS));
  }
}
