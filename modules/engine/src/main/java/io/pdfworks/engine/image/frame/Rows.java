package io.pdfworks.engine.image.frame;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.UnreadableImageException;

/** The samples of one row, laid out as in a raster. */
public final class Rows {
  private Rows() {}

  public static byte[] allocate(long samples, int bits, ImageBudget budget) {
    if (samples > Integer.MAX_VALUE / 2) {
      throw new UnreadableImageException(
          UnreadableImageException.Reason.TOO_LARGE, "has rows that are too long to hold");
    }
    return budget.allocate((samples * bits + 7) / 8, byte[]::new);
  }

  public static int get(byte[] row, int index, int bits) {
    return bits == 8 ? row[index] & 0xff : Samples.at(row, 0, index, bits);
  }

  /** Takes the value's low bits. */
  public static void set(byte[] row, int index, int bits, int value) {
    if (bits == 8) {
      row[index] = (byte) value;
    } else if (bits == 16) {
      row[2 * index] = (byte) (value >> 8);
      row[2 * index + 1] = (byte) value;
    } else {
      long bit = (long) index * bits;
      int at = (int) (bit >> 3);
      int shift = 8 - bits - (int) (bit & 7);
      int mask = ((1 << bits) - 1) << shift;
      row[at] = (byte) ((row[at] & ~mask) | ((value << shift) & mask));
    }
  }

  /** The same shade at another depth. */
  public static int rescale(int value, int fromBits, int toBits) {
    return fromBits >= toBits
        ? value >> (fromBits - toBits)
        : value * (((1 << toBits) - 1) / ((1 << fromBits) - 1));
  }
}
