package io.pdfworks.engine.image.jpx;

/** How coarsely each band is kept (annex E). Bands count from the lowest, three to a level. */
final class Quantization {
  private static final int NONE = 0;
  private static final int DERIVED = 1;
  private static final int MANTISSA_BITS = 11;

  private final int guardBits;
  private final int kind;

  /** Each is an exponent above a mantissa. */
  private final int[] steps;

  Quantization(Cursor in) {
    int given = in.nextByte();
    guardBits = given >> 5;
    kind = given & 31;
    steps = new int[kind == NONE ? in.remaining() : in.remaining() / 2];
    for (int band = 0; band < steps.length; band++) {
      steps[band] = kind == NONE ? (in.nextByte() >> 3) << MANTISSA_BITS : in.nextShort();
    }
  }

  int bitPlanes(int band) {
    return guardBits + exponent(band) - 1;
  }

  /** As a share of the band's range. */
  double step(int band) {
    int one = 1 << MANTISSA_BITS;
    return (one + given(band) % one) / (double) (1L << (exponent(band) + MANTISSA_BITS));
  }

  private int exponent(int band) {
    int levelsUp = kind == DERIVED ? Math.max(0, band - 1) / 3 : 0;
    return Math.max(0, (given(band) >> MANTISSA_BITS) - levelsUp);
  }

  private int given(int band) {
    int index = kind == DERIVED ? 0 : band;
    if (index >= steps.length) {
      throw Cursor.damaged();
    }
    return steps[index];
  }
}
