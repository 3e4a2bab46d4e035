package io.pdfworks.engine.prose;

/** Judges colours given as {@code 0xRRGGBB}, for formats that leave a page's artwork behind. */
public final class Colours {
  /** Text that is lighter than this, of 255, cannot be read on white. */
  private static final int LIGHTEST_INK = 170;

  private static final int DARKEST_PAPER = 128;

  private Colours() {}

  /** Six digits. */
  public static String hex(int colour) {
    return Integer.toHexString(0x1000000 | (colour & 0xffffff)).substring(1);
  }

  public static boolean isDark(int colour) {
    return lightness(colour) < DARKEST_PAPER;
  }

  public static boolean showsOnWhite(int colour) {
    return lightness(colour) <= LIGHTEST_INK;
  }

  private static int lightness(int colour) {
    return (299 * ((colour >> 16) & 0xff) + 587 * ((colour >> 8) & 0xff) + 114 * (colour & 0xff))
        / 1000;
  }
}
