package io.pdfworks.engine.optimize;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;
import org.jspecify.annotations.Nullable;

/** Lowers the resolution of an image of one bit a pixel, and keeps it at one bit. */
final class Bilevel {
  /** A new pixel is ink if this much of it, of 255, was: under half, so that hairlines survive. */
  private static final int LEAST_INK = 104;

  /** Text leaves a thin rim of mixed pixels. Much more of them than of solid ink is a halftone. */
  private static final double MOST_MIXED_SHARE = 0.2;

  private Bilevel() {}

  /** Null for a dithered picture, which would turn into blots. */
  static @Nullable Raster resample(Raster source, int width, int height, ImageBudget budget) {
    byte[] gray = Resample.area(source, width, height, budget).samples();
    long light = 0;
    long mixed = 0;
    for (byte sample : gray) {
      light += sample < 0 ? 1 : 0;
      mixed += (sample & 0xff) > 48 && (sample & 0xff) < 208 ? 1 : 0;
    }
    if (mixed > MOST_MIXED_SHARE * gray.length) {
      return null;
    }
    // Whichever value there is less of is the ink.
    int threshold = 2 * light > gray.length ? 255 - LEAST_INK : LEAST_INK;
    Raster result = budget.raster(width, height, 1, 1);
    for (int y = 0, at = 0; y < height; y++) {
      for (int x = 0, row = y * result.rowBytes(); x < width; x++) {
        if ((gray[at++] & 0xff) > threshold) {
          result.samples()[row + (x >> 3)] |= (byte) (0x80 >> (x & 7));
        }
      }
    }
    return result;
  }
}
