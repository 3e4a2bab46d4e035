package io.pdfworks.converters.ocr;

/**
 * Lifts the shadows of a photo or a book's gutter. Tesseract has one threshold for a whole page.
 */
final class Lighting {
  private static final int TILES_ALONG = 48;
  private static final int LEAST_TILE = 32;

  /** Paper that is nowhere darker than this share of its lightest part needs no help. */
  private static final double EVEN = 0.8;

  /** Darker tiles are pictures, or the desk. Lifting them further would only make noise. */
  private static final int DARKEST_PAPER = 80;

  private static final int GAIN_BITS = 16;

  private Lighting() {}

  /** In place. */
  static void even(Gray scan) {
    int tile = Math.max(LEAST_TILE, Math.max(scan.width(), scan.height()) / TILES_ALONG);
    Gray paper = paperOf(scan, tile);
    if (isEven(paper)) {
      return;
    }
    int[] gains = new int[paper.width() + 1];
    for (int y = 0; y < scan.height(); y++) {
      double row = Math.clamp((y + 0.5) / tile - 0.5, 0, paper.height() - 1);
      int below = Math.min((int) row + 1, paper.height() - 1);
      for (int column = 0; column < gains.length; column++) {
        int x = Math.min(column, paper.width() - 1);
        double shade = paper.at(x, (int) row) * (1 - row % 1) + paper.at(x, below) * (row % 1);
        gains[column] = (int) ((Gray.WHITE << GAIN_BITS) / shade);
      }
      lift(scan, y, gains, tile);
    }
  }

  private static void lift(Gray scan, int y, int[] gains, int tile) {
    byte[] pixels = scan.pixels();
    int gain = gains[0];
    int step = 0;
    for (int x = 0, nextCentre = tile / 2, column = 0; x < scan.width(); x++, gain += step) {
      if (x == nextCentre) {
        step = (gains[column + 1] - gains[column]) / tile;
        gain = gains[column++];
        nextCentre += tile;
      }
      int at = y * scan.width() + x;
      pixels[at] = (byte) Math.min(Gray.WHITE, ((pixels[at] & 0xff) * gain) >> GAIN_BITS);
    }
  }

  /** The shade of the paper in each tile. A dark band takes that of the paper beside it. */
  private static Gray paperOf(Gray scan, int tile) {
    Gray own = new Gray(Math.ceilDiv(scan.width(), tile), Math.ceilDiv(scan.height(), tile));
    for (int top = 0, at = 0; top < scan.height(); top += tile) {
      for (int left = 0; left < scan.width(); left += tile) {
        int right = Math.min(left + tile, scan.width());
        int bottom = Math.min(top + tile, scan.height());
        own.pixels()[at++] = (byte) new Tones(scan, left, top, right, bottom).quantile(0.9);
      }
    }
    Gray paper = new Gray(own.width(), own.height());
    for (int at = 0; at < paper.pixels().length; at++) {
      paper.pixels()[at] = (byte) lightestAround(own, at % own.width(), at / own.width());
    }
    return paper;
  }

  private static int lightestAround(Gray tiles, int column, int row) {
    int lightest = DARKEST_PAPER;
    for (int y = Math.max(0, row - 1); y <= Math.min(row + 1, tiles.height() - 1); y++) {
      for (int x = Math.max(0, column - 1); x <= Math.min(column + 1, tiles.width() - 1); x++) {
        lightest = Math.max(lightest, tiles.at(x, y));
      }
    }
    return lightest;
  }

  private static boolean isEven(Gray paper) {
    Tones tones = new Tones(paper);
    return tones.quantile(0.02) >= EVEN * tones.quantile(0.9);
  }
}
