package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.MqDecoder;

/** Chooses the context of each decision from what is known of a coefficient's neighbours (D.3). */
final class Contexts {
  /** Which neighbours are other than zero. The first four are repeated above for the negative. */
  static final int NORTH = 1;

  static final int SOUTH = 2;
  static final int WEST = 4;
  static final int EAST = 8;
  static final int NORTH_WEST = 16;
  static final int NORTH_EAST = 32;
  static final int SOUTH_WEST = 64;
  static final int SOUTH_EAST = 128;
  static final int ANY_NEIGHBOUR = 255;
  static final int NEGATIVE_SHIFT = 8;

  static final int FIRST_REFINEMENT = 14;
  static final int LATER_REFINEMENT = 16;
  static final int RUN = 17;
  static final int UNIFORM = 18;
  private static final int FIRST_SIGN = 9;

  private static final byte[][] SIGNIFICANCE = new byte[Band.values().length][ANY_NEIGHBOUR + 1];

  /** A context, above a bit that says to turn the sign round. */
  private static final byte[] SIGNS = new byte[256];

  static {
    for (int around = 0; around < 256; around++) {
      int across = Integer.bitCount(around & (WEST | EAST));
      int down = Integer.bitCount(around & (NORTH | SOUTH));
      int diagonal = Integer.bitCount(around >> 4);
      for (Band band : Band.values()) {
        significance(band)[around] =
            (byte)
                switch (band) {
                  case LL, LH -> alongEdges(across, down, diagonal);
                  case HL -> alongEdges(down, across, diagonal);
                  case HH -> alongDiagonals(across + down, diagonal);
                };
      }
      int lean = 3 * lean(around, WEST | EAST) + lean(around, NORTH | SOUTH);
      SIGNS[around] = (byte) (((FIRST_SIGN + Math.abs(lean)) << 1) | (lean < 0 ? 1 : 0));
    }
  }

  private Contexts() {}

  static byte[] fresh() {
    byte[] states = new byte[UNIFORM + 1];
    states[0] = 4 << 1;
    states[RUN] = 3 << 1;
    states[UNIFORM] = MqDecoder.UNIFORM << 1;
    return states;
  }

  @SuppressWarnings("EnumOrdinal")
  static byte[] significance(Band band) {
    return SIGNIFICANCE[band.ordinal()];
  }

  static int sign(int flags) {
    return SIGNS[(flags & 15) | ((flags >> (NEGATIVE_SHIFT - 4)) & 0xf0)];
  }

  private static int alongEdges(int along, int crosswise, int diagonal) {
    if (along == 0) {
      return crosswise > 0 ? 2 + crosswise : Math.min(diagonal, 2);
    }
    if (along == 1) {
      return crosswise > 0 ? 7 : 5 + Math.min(diagonal, 1);
    }
    return 8;
  }

  private static int alongDiagonals(int straight, int diagonal) {
    return diagonal > 2 ? 8 : 3 * diagonal + Math.min(straight, diagonal == 2 ? 1 : 2);
  }

  /** Whether two neighbours are on balance positive (1), negative (-1) or neither. */
  private static int lean(int around, int pair) {
    int negative = Integer.bitCount((around >> 4) & pair);
    return Integer.signum(Integer.bitCount(around & pair) - 2 * negative);
  }
}
