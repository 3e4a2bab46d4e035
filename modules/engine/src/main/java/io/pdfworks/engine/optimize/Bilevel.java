package io.pdfworks.engine.optimize;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lowers the resolution of an image of one bit a pixel, and keeps it at one bit. */
final class Bilevel {
  /** A new pixel is ink if this much of it, of 255, was: under half, so that thin lines survive. */
  private static final int LEAST_INK = 104;

  /** The result is compared with the source in squares of about a letter's size. */
  private static final int TILE = 16;

  /** In pixels of a tile. Less is dust. */
  private static final int NOTICEABLE_INK = 4;

  private static final int MOST_SPOILT_TILES = 2;

  private Bilevel() {}

  /** Null where any part is dithered or very fine, and so would vanish or turn into a blot. */
  static @Nullable Raster resample(Raster source, int width, int height, ImageBudget budget) {
    byte[] gray = Resample.area(source, width, height, budget).samples();
    long light = 0;
    for (byte sample : gray) {
      light += sample < 0 ? 1 : 0;
    }
    // Whichever value there is less of is the ink.
    int paper = 2 * light > gray.length ? 255 : 0;
    Raster result = budget.raster(width, height, 1, 1);
    int across = width / TILE + 1;
    int[] before = new int[across * (height / TILE + 1)];
    int[] after = new int[before.length];
    for (int y = 0, at = 0; y < height; y++) {
      for (int x = 0, row = y * result.rowBytes(); x < width; x++) {
        int ink = (gray[at++] & 0xff) ^ paper;
        int tile = y / TILE * across + x / TILE;
        before[tile] += ink;
        after[tile] += ink >= LEAST_INK ? 255 : 0;
        if ((ink >= LEAST_INK) == (paper == 0)) {
          result.samples()[row + (x >> 3)] |= (byte) (0x80 >> (x & 7));
        }
      }
    }
    long spoilt =
        IntStream.range(0, before.length)
            .filter(tile -> isSpoilt(before[tile], after[tile]))
            .count();
    return spoilt > MOST_SPOILT_TILES ? null : result;
  }

  private static boolean isSpoilt(int before, int after) {
    boolean faded = before >= 255 * NOTICEABLE_INK && 3 * after < before;
    return faded || Math.abs(after - before) > 255 * TILE * TILE / 6;
  }
}
