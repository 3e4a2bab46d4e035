package io.pdfworks.engine.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import org.apache.pdfbox.cos.COSArray;

/**
 * Numbers that multiply others. A pattern's matrix may scale by 0.0001, and the five decimals that
 * do for a coordinate would leave it one digit.
 */
public final class Precise {
  private static final long SCALE = 10_000_000_000L;
  private static final double LARGEST = 1000;

  private Precise() {}

  public static Decimal number(double value) {
    return new Decimal(spell(value).getBytes(ISO_8859_1));
  }

  public static String spell(double value) {
    return Math.abs(value) < LARGEST ? Decimal.spell(value, SCALE) : Decimal.spell(value);
  }

  /** The six operands of {@code cm} or {@code Tm}. */
  public static String spell(Matrix m) {
    return String.join(
        " ", spell(m.a()), spell(m.b()), spell(m.c()), spell(m.d()), spell(m.e()), spell(m.f()));
  }

  public static COSArray matrix(Matrix m) {
    return Cos.array(
        List.of(
            number(m.a()),
            number(m.b()),
            number(m.c()),
            number(m.d()),
            Decimal.of(m.e()),
            Decimal.of(m.f())));
  }
}
