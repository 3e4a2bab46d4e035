package io.pdfworks.engine.optimize;

import io.pdfworks.engine.image.Raster;

/**
 * What an image shows, judged by how neighbouring pixels differ. In a photograph most differ a
 * little. In a screenshot or a drawing they are the same, or differ a lot.
 */
enum Subject {
  PHOTOGRAPH,
  /** Such as a screenshot with a photograph in it. */
  MIXED,
  GRAPHIC;

  private static final int ROWS_SAMPLED = 96;
  private static final int GENTLE_STEP = 24;
  private static final double GENTLE_SHARE_OF_PHOTOGRAPH = 0.35;
  private static final double GENTLE_SHARE_OF_MIXED = 0.1;

  /** The raster has 8 bits a sample. */
  static Subject of(Raster raster) {
    byte[] samples = raster.samples();
    int channels = raster.channels();
    long gentle = 0;
    long all = 1;
    for (int y = 0; y < raster.height(); y += Math.max(1, raster.height() / ROWS_SAMPLED)) {
      for (int x = 1, at = y * raster.rowBytes() + channels; x < raster.width(); x++, all++) {
        int step = 0;
        for (int channel = 0; channel < channels; channel++, at++) {
          step = Math.max(step, Math.abs((samples[at] & 0xff) - (samples[at - channels] & 0xff)));
        }
        gentle += step > 0 && step <= GENTLE_STEP ? 1 : 0;
      }
    }
    double share = (double) gentle / all;
    return share >= GENTLE_SHARE_OF_PHOTOGRAPH
        ? PHOTOGRAPH
        : share >= GENTLE_SHARE_OF_MIXED ? MIXED : GRAPHIC;
  }
}
