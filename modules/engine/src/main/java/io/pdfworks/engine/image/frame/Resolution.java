package io.pdfworks.engine.image.frame;

/**
 * Pixels to an inch, across and down the image as it is stored.
 *
 * @param isMeasured false where it is unknown, or is only what programs write by habit
 */
public record Resolution(double across, double down, boolean isMeasured) {
  public static final double INCH = 1;
  public static final double CENTIMETRE = 2.54;
  public static final double METRE = 0.0254;

  /** For two numbers that give only the shape of a pixel. */
  public static final double NO_UNIT = 0;

  private static final int OF_SCREENS = 96;
  private static final int OF_OLD_SCREENS = 72;
  private static final int LEAST = 20;
  private static final int MOST = 20_000;

  /** A fax's pixels are at most about four times as tall as they are wide. */
  private static final int MOST_STRETCH = 5;

  public static final Resolution UNKNOWN = new Resolution(OF_SCREENS, OF_SCREENS, false);

  /**
   * @param unit how many of the file's units make an inch
   */
  public static Resolution of(double across, double down, double unit) {
    if (!(across > 0 && across <= MOST_STRETCH * down && down <= MOST_STRETCH * across)) {
      return UNKNOWN;
    }
    double x = tidied(across * unit);
    if (x < LEAST || x > MOST) {
      return new Resolution(OF_SCREENS, OF_SCREENS * down / across, false);
    }
    double y = tidied(down * unit);
    return new Resolution(x, y, x != y || (x != OF_SCREENS && x != OF_OLD_SCREENS));
  }

  public Resolution or(Resolution other) {
    return equals(UNKNOWN) || (!isMeasured && other.isMeasured) ? other : this;
  }

  /** 300 to an inch is no whole number to a metre. */
  private static double tidied(double dots) {
    double whole = Math.floor(dots + 0.5);
    return Math.abs(dots - whole) < METRE ? whole : dots;
  }
}
