package io.pdfworks.engine.image.pdf;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Shows inks as a press prints them. A halftone is a patchwork of the sixteen ways in which four
 * inks can overlap, so its colour is a blend of those sixteen (Neugebauer's model). The figures are
 * fitted to SWOP as CGATS TR 001 measured it, which is what viewers assume.
 */
public final class Cmyk {
  /** By the bits of cyan 1, magenta 2, yellow 4 and black 8. Some lie outside sRGB. */
  private static final int[][] OVERLAPS = {
    {255, 255, 255},
    {-91, 161, 228},
    {230, 32, 133},
    {56, 53, 142},
    {261, 233, 25},
    {-29, 158, 86},
    {231, 46, 42},
    {61, 55, 51},
    {35, 31, 32},
    {-40, 20, 40},
    {30, -19, 9},
    {-13, -20, 8},
    {28, 31, -8},
    {-30, 19, -5},
    {27, -13, -22},
    {-15, -11, -9}
  };

  /** How much more a dot of each ink covers than it should. */
  private static final double[] DOT_GAINS = {-0.27, -0.11, -0.17, -0.15};

  /** Red, green and blue share a long, each in quarters and lifted above zero. */
  private static final int LANE = 21;

  private static final int LIFT = 256;
  private static final long LANE_MASK = 0x1fff;
  private static final long LANES = LANE_MASK | (LANE_MASK << LANE) | (LANE_MASK << (2 * LANE));

  private static final long[] PACKED = Arrays.stream(OVERLAPS).mapToLong(Cmyk::pack).toArray();

  /** For each ink and amount, the share that it covers, of 256. */
  private static final int[] COVERAGE = IntStream.range(0, 4 * 256).map(Cmyk::coverage).toArray();

  private Cmyk() {}

  /** From amounts of 0..255 to 0xRRGGBB. */
  public static int toRgb(int cyan, int magenta, int yellow, int black) {
    int c = COVERAGE[cyan];
    int m = COVERAGE[256 + magenta];
    int y = COVERAGE[512 + yellow];
    long color = blend(blendTwoInks(0, c, m), blendTwoInks(4, c, m), y);
    if (black > 0) {
      long dark = blend(blendTwoInks(8, c, m), blendTwoInks(12, c, m), y);
      color = blend(color, dark, COVERAGE[768 + black]);
    }
    return (channel(color >> (2 * LANE)) << 16) | (channel(color >> LANE) << 8) | channel(color);
  }

  private static long blendTwoInks(int first, int cyan, int magenta) {
    long[] overlaps = PACKED;
    return blend(
        blend(overlaps[first], overlaps[first + 1], cyan),
        blend(overlaps[first + 2], overlaps[first + 3], cyan),
        magenta);
  }

  private static long blend(long from, long to, int share) {
    return (((from << 8) + (to - from) * share) >> 8) & LANES;
  }

  private static int channel(long lane) {
    int value = (((int) (lane & LANE_MASK) + 3) >> 2) - LIFT;
    return value < 0 ? 0 : Math.min(value, 255);
  }

  private static long pack(int[] rgb) {
    long packed = 0;
    for (int value : rgb) {
      packed = (packed << LANE) | (4L * (value + LIFT));
    }
    return packed;
  }

  private static int coverage(int index) {
    double amount = (index & 0xff) / 255.0;
    return (int) (256 * (amount + DOT_GAINS[index >> 8] * amount * (1 - amount)) + 0.5);
  }
}
