package io.pdfworks.engine.image.jpeg;

/** Turns blocks of coefficients into squares of 8, 4, 2 or 1 samples a side. */
final class BlockPainter {
  private static final int FRACTION_BITS = 11;

  /** The two passes multiply by eight. */
  private static final int SHIFT = FRACTION_BITS + 3;

  private static final int MID_GRAY_ROUNDED = (128 << SHIFT) + (1 << (SHIFT - 1));

  /** What averaging over two samples, and over four, leaves of each frequency. */
  private static final double[] LEFT_BY_HALVING = {1, 0.980785, 0.923880, 0.831470, 0, 0, 0, 0};

  private static final double[] LEFT_BY_QUARTERING = {1, 0.906127, 0, 0, 0, 0, 0, 0};

  private final int side;
  private final int[] factors = new int[64];

  /** No later coefficient shows at this size. */
  private int lastShown;

  private final int[] frequencies = new int[64];
  private final int[] halfway = new int[64];
  private final int[] samples = new int[64];

  BlockPainter(int[] steps, int side) {
    this.side = side;
    double[] left = side == 4 ? LEFT_BY_HALVING : LEFT_BY_QUARTERING;
    for (int k = 0; k < 64; k++) {
      int index = Quantization.ZIGZAG[k];
      if (index >> 3 < side && (index & 7) < side) {
        double scale = side == 8 ? Dct.scale(index) : left[index >> 3] * left[index & 7];
        factors[k] = (int) (steps[k] * scale * (1 << FRACTION_BITS) + 0.5);
        lastShown = k;
      }
    }
  }

  void paint(short[] coefficients, int start, int last, byte[] out, int to, int stride) {
    int mean = coefficients[start] * factors[0] + MID_GRAY_ROUNDED;
    int end = Math.min(last, lastShown);
    if (end == 0) {
      fill(clamp(mean >> SHIFT), out, to, stride);
      return;
    }
    int[] zigzag = Quantization.ZIGZAG;
    int[] block = frequencies;
    block[0] = mean;
    for (int k = 1; k <= end; k++) {
      block[zigzag[k]] = coefficients[start + k] * factors[k];
    }
    pass(block, halfway);
    pass(halfway, samples);
    for (int k = 1; k <= end; k++) {
      block[zigzag[k]] = 0;
    }
    store(out, to, stride);
  }

  static byte clamp(int value) {
    return (byte) ((value & ~0xff) == 0 ? value : ~value >> 31);
  }

  private void pass(int[] in, int[] out) {
    for (int line = 0; line < side; line++) {
      if (side == 8) {
        Dct.inverse(in, 8 * line, out, line);
      } else if (side == 4) {
        Dct.inverseOfFour(in, 8 * line, out, line);
      } else {
        Dct.inverseOfTwo(in, 8 * line, out, line);
      }
    }
  }

  private void store(byte[] out, int to, int stride) {
    int[] block = samples;
    for (int from = 0; from < 8 * side; from += 8, to += stride) {
      for (int x = 0; x < side; x += 2) {
        out[to + x] = clamp(block[from + x] >> SHIFT);
        out[to + x + 1] = clamp(block[from + x + 1] >> SHIFT);
      }
    }
  }

  private void fill(byte value, byte[] out, int to, int stride) {
    for (int y = 0; y < side; y++, to += stride) {
      for (int x = 0; x < side; x++) {
        out[to + x] = value;
      }
    }
  }
}
