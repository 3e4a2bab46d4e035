package io.pdfworks.engine.image.pdf;

/** Powers and angles from plain arithmetic, because the hosts' own differ in the last digit. */
final class Series {
  static final double LN_10 = 2.302585092994046;

  private static final double LN_2 = 0.6931471805599453;
  private static final int TERMS = 16;
  private static final double HUGE = 1e38;
  private static final double LN_HUGE = 87.5;

  private Series() {}

  static double power(double base, double exponent) {
    if (exponent == 0 || exponent == 1 || base == 0) {
      return exponent == 0 ? 1 : base;
    }
    double size = exp(exponent * ln(Math.abs(base)));
    return base < 0 && ((long) exponent & 1) == 1 ? -size : size;
  }

  static double ln(double value) {
    double rest = Numbers.clamp(value, 1 / HUGE, HUGE);
    int doublings = 0;
    for (; rest > 1.5; rest /= 2) {
      doublings++;
    }
    for (; rest < 0.75; rest *= 2) {
      doublings--;
    }
    return doublings * LN_2 + 2 * oddPowers((rest - 1) / (rest + 1), 1);
  }

  static double sineOfDegrees(double degrees) {
    double angle = (degrees - 360 * Math.floor(degrees / 360 + 0.5)) * Math.PI / 180;
    double sum = 0;
    double term = angle;
    for (int n = 1; n < 2 * TERMS; n += 2) {
      sum += term;
      term *= -angle * angle / ((n + 1) * (n + 2));
    }
    return sum;
  }

  /** From 0 up to 360, counter-clockwise from the x axis. */
  static double degreesOf(double y, double x) {
    double length = Math.sqrt(x * x + y * y);
    if (length == 0) {
      return 0;
    }
    // Halving the angle twice brings its tangent where the series is quick.
    double half = Math.abs(y) / (length + Math.abs(x));
    double acute = 4 * oddPowers(half / (1 + Math.sqrt(1 + half * half)), -1) * 180 / Math.PI;
    double upper = x < 0 ? 180 - acute : acute;
    return y < 0 ? 360 - upper : upper;
  }

  private static double exp(double value) {
    double small = Numbers.clamp(value, -LN_HUGE, LN_HUGE) / 256;
    double sum = 1;
    for (int n = TERMS; n > 0; n--) {
      sum = 1 + sum * small / n;
    }
    for (int i = 0; i < 8; i++) {
      sum *= sum;
    }
    return sum;
  }

  /** x ± x³/3 + x⁵/5 ± …: the inverse tangent, hyperbolic if the sign is positive. */
  private static double oddPowers(double x, int sign) {
    double sum = 0;
    double power = x;
    for (int n = 1; n < 2 * TERMS; n += 2) {
      sum += power / n;
      power *= sign * x * x;
    }
    return sum;
  }
}
