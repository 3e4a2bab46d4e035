package io.pdfworks.engine.layout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;

/**
 * Numbers that multiply others. A pattern's matrix may scale by 0.0001, and the five decimals that
 * do for a coordinate would leave it one digit.
 */
final class Precise {
  private static final int DECIMALS = 10;
  private static final long SCALE = 10_000_000_000L;
  private static final double LARGEST = 1000;

  private Precise() {}

  static Decimal number(double value) {
    if (value == 0 || !(Math.abs(value) < LARGEST)) {
      return Decimal.of(value);
    }
    long scaled = (long) (Math.abs(value) * SCALE + 0.5);
    String spelling =
        (value < 0 ? "-" : "") + scaled / SCALE + "." + Wording.padded(scaled % SCALE, DECIMALS);
    return new Decimal(spelling.getBytes(ISO_8859_1));
  }

  static COSArray matrix(Matrix m) {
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
