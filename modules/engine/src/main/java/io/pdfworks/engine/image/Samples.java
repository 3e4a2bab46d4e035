package io.pdfworks.engine.image;

/** Reads a raster's rows whatever their depth. */
public final class Samples {
  private Samples() {}

  /** The sample as stored. The index counts samples, not pixels, from the start of its row. */
  public static int at(byte[] samples, int rowStart, int index, int bits) {
    if (bits == 16) {
      int at = rowStart + 2 * index;
      return ((samples[at] & 0xff) << 8) | (samples[at + 1] & 0xff);
    }
    long bit = (long) index * bits;
    return (samples[rowStart + (int) (bit >> 3)] >> (8 - bits - (int) (bit & 7)))
        & ((1 << bits) - 1);
  }

  /** The opposite of {@link #at}. */
  public static void set(byte[] samples, int rowStart, int index, int bits, int value) {
    long bit = (long) index * bits;
    int at = rowStart + (int) (bit >> 3);
    if (bits == 16) {
      samples[at] = (byte) (value >> 8);
      samples[at + 1] = (byte) value;
    } else {
      int shift = 8 - bits - (int) (bit & 7);
      samples[at] = (byte) ((samples[at] & ~(((1 << bits) - 1) << shift)) | (value << shift));
    }
  }

  /** Turns every sample into its opposite, in place. */
  public static void invert(Raster raster) {
    byte[] samples = raster.samples();
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (byte) ~samples[i];
    }
  }

  /** Room for one row at a byte a sample. */
  public static byte[] newRow(Raster raster, ImageBudget budget) {
    return budget.allocate((long) raster.width() * raster.channels(), byte[]::new);
  }

  /** Gives each sample a byte, scaled to 0..255. */
  public static void scaleRow(Raster raster, int y, byte[] into) {
    byte[] samples = raster.samples();
    int from = y * raster.rowBytes();
    int count = raster.width() * raster.channels();
    int bits = raster.bits();
    if (bits == 8) {
      System.arraycopy(samples, from, into, 0, count);
    } else if (bits == 16) {
      for (int i = 0; i < count; i++) {
        into[i] = samples[from + 2 * i];
      }
    } else {
      int mask = (1 << bits) - 1;
      int factor = 255 / mask;
      for (int i = 0; i < count; ) {
        int packed = samples[from++];
        for (int shift = 8 - bits; shift >= 0 && i < count; shift -= bits) {
          into[i++] = (byte) (((packed >> shift) & mask) * factor);
        }
      }
    }
  }
}
