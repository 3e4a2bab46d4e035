package io.pdfworks.engine.image.pdf;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Shows inks as a press prints them. A halftone is a patchwork of the sixteen ways in which four
 * inks can overlap, so its colour is a blend of those sixteen (Neugebauer's model). The figures are
 * fitted to SWOP as CGATS TR 001 measured it, which is what viewers assume.
 */
public final class Cmyk {
  /** The light that bare paper gives back. A screen's level is its square root. */
  private static final int PAPER = 4080;

  /** By the bits of cyan 1, magenta 2, yellow 4 and black 8. Some lie outside sRGB. */
  private static final int[][] OVERLAPS = {
    {4080, 4080, 4080},
    {-1021, 1881, 3566},
    {3424, -26, 1265},
    {165, 163, 1367},
    {4113, 3586, -84},
    {-474, 1788, 412},
    {3589, 61, 115},
    {183, 169, 195},
    {77, 60, 64},
    {-100, 8, 76},
    {59, -68, -18},
    {-38, -87, -5},
    {32, 39, -30},
    {-88, 6, -33},
    {33, -55, -59},
    {-32, -15, -36}
  };

  /** How much more a dot of each ink covers than it should. */
  private static final double[] DOT_GAINS = {0.56, 0.50, 0.50, 0.61};

  /** Red, green and blue share a long, each lifted above zero. */
  private static final int LANE = 21;

  private static final int LIFT = 2048;
  private static final long LANE_MASK = 0x1fff;
  private static final long EACH_LANE = 1 | (1L << LANE) | (1L << (2 * LANE));

  private static final long[] PACKED = Arrays.stream(OVERLAPS).mapToLong(Cmyk::pack).toArray();

  /** For each ink and amount, the share that it covers, of 256. */
  private static final int[] COVERAGE = IntStream.range(0, 4 * 256).map(Cmyk::coverage).toArray();

  private static final int[] LEVELS =
      IntStream.rangeClosed(0, (int) LANE_MASK).map(Cmyk::level).toArray();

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
    return (((from << 8) + (to - from) * share + 128 * EACH_LANE) >> 8) & (LANE_MASK * EACH_LANE);
  }

  private static int channel(long lane) {
    return LEVELS[(int) (lane & LANE_MASK)];
  }

  private static int level(int lifted) {
    return Numbers.toByte(Math.sqrt(Math.max(0.0, lifted - LIFT) / PAPER));
  }

  private static long pack(int[] rgb) {
    long packed = 0;
    for (int value : rgb) {
      packed = (packed << LANE) | (value + LIFT);
    }
    return packed;
  }

  private static int coverage(int index) {
    double amount = (index & 0xff) / 255.0;
    return (int) (256 * (amount + DOT_GAINS[index >> 8] * amount * (1 - amount)) + 0.5);
  }
}
