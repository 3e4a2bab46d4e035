package io.pdfworks.converters.ocr;

/** How many pixels of a part of a scan have each shade, from a sample. */
final class Tones {
  private static final int STEP = 3;

  /** Ink is darker than this share of its paper. The grain of the paper is not. */
  private static final double DARKER = 0.8;

  private final int[] counts = new int[Gray.WHITE + 1];
  private int total;

  Tones(Gray scan) {
    this(scan, 0, 0, scan.width(), scan.height());
  }

  Tones(Gray scan, int left, int top, int right, int bottom) {
    for (int y = top; y < bottom; y += STEP) {
      for (int x = left; x < right; x += STEP) {
        counts[scan.at(x, y)]++;
        total++;
      }
    }
  }

  /** The shade that this share of the pixels does not pass. */
  int quantile(double share) {
    int shade = 0;
    for (int seen = counts[0]; seen < share * total; seen += counts[shade]) {
      shade++;
    }
    return shade;
  }

  /** Print covers less than half of its ground, so it is what lies far from the median. */
  boolean isLightOnDark() {
    int ground = quantile(0.5);
    return ground < Gray.WHITE / 3
        && quantile(0.8) < Gray.WHITE / 2
        && quantile(0.005) > ground - 30;
  }

  /** Ink is below it: half way from the paper to the darker half of the ink. */
  int threshold() {
    int paper = quantile(0.8);
    double inked = 0;
    for (int shade = 0; shade < DARKER * paper; shade++) {
      inked += counts[shade];
    }
    int ink = inked == 0 ? 0 : quantile(inked / total / 4);
    return (paper + ink) / 2;
  }
}
