package io.pdfworks.converters.writing.word;

import java.math.BigInteger;

/** Word measures in twentieths of a point. */
final class Twips {
  private Twips() {}

  static int of(double points) {
    return (int) Math.round(20 * points);
  }

  static BigInteger big(double points) {
    return BigInteger.valueOf(of(points));
  }
}
