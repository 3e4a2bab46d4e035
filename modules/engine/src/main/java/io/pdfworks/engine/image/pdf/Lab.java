package io.pdfworks.engine.image.pdf;

import java.util.stream.IntStream;

/** CIE L*a*b* to sRGB. The space's own white becomes the screen's. */
final class Lab {
  private static final int STEPS = 4095;
  private static final int[] GAMMA = IntStream.rangeClosed(0, STEPS).map(Lab::gamma).toArray();

  private Lab() {}

  static int toRgb(double lightness, double a, double b) {
    double middle = (lightness + 16) / 116;
    double x = 0.9642 * linear(middle + a / 500);
    double y = linear(middle);
    double z = 0.8249 * linear(middle - b / 200);
    return (encode(3.1339 * x - 1.6169 * y - 0.4906 * z) << 16)
        | (encode(-0.9785 * x + 1.9160 * y + 0.0333 * z) << 8)
        | encode(0.0720 * x - 0.2290 * y + 1.4057 * z);
  }

  private static double linear(double value) {
    return value >= 6.0 / 29 ? value * value * value : 108.0 / 841 * (value - 4.0 / 29);
  }

  private static int encode(double light) {
    return GAMMA[(int) (Numbers.clamp(light, 0, 1) * STEPS + 0.5)];
  }

  private static int gamma(int step) {
    double light = (double) step / STEPS;
    return Numbers.toByte(
        light <= 0.0031308 ? 12.92 * light : 1.055 * Series.power(light, 1 / 2.4) - 0.055);
  }
}
