package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.frame.PlainFeed;
import io.pdfworks.engine.image.frame.Rows;
import java.util.Arrays;

/** Expands a bitmap's run-length coding. */
final class BmpRuns {
  private static final int END_OF_ROW = 0;
  private static final int END = 1;
  private static final int JUMP = 2;

  private final PlainFeed in;
  private final int bits;
  private final Raster indexes;
  private int x;
  private int y;

  private BmpRuns(FileBytes data, int bits, Raster indexes) {
    this.in = new PlainFeed(data.pieces());
    this.bits = bits;
    this.indexes = indexes;
  }

  /** Fills in a byte for each pixel, with the rows in the file's order. */
  static void expand(FileBytes data, int bits, Raster indexes, ImageBudget budget) {
    BmpRuns runs = new BmpRuns(data, bits, indexes);
    while (runs.y < indexes.height()) {
      budget.checkpoint();
      runs.step();
    }
  }

  private void step() {
    int count = in.next();
    int value = in.next();
    if (count > 0) {
      byte[] repeated = new byte[count];
      Arrays.fill(repeated, (byte) value);
      put(repeated, count);
      return;
    }
    switch (value) {
      case END_OF_ROW -> {
        x = 0;
        y++;
      }
      case END -> y = indexes.height();
      case JUMP -> {
        x = Math.min(x + in.next(), indexes.width());
        y += in.next();
      }
      default -> {
        byte[] padded = new byte[(value * bits + 15) / 16 * 2];
        in.fill(padded);
        put(padded, value);
      }
    }
  }

  private void put(byte[] packed, int count) {
    for (int at = 0; at < count && x < indexes.width(); at++, x++) {
      indexes.samples()[y * indexes.width() + x] = (byte) Rows.get(packed, at, bits);
    }
  }
}
