package io.pdfworks.engine.stamp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.write.Deflate;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Spells pieces of a content stream. */
public final class Operators {
  /** Below this, deflating and naming the filter gain nothing. */
  private static final int WORTH_DEFLATING = 256;

  private Operators() {}

  public static String numbers(double... values) {
    return Arrays.stream(values).mapToObj(Decimal::spell).collect(Collectors.joining(" "));
  }

  /** The operators under a transformation, with no effect on what follows them. */
  public static String within(Matrix m, String operators) {
    return "q " + numbers(m.a(), m.b(), m.c(), m.d(), m.e(), m.f()) + " cm\n" + operators + "Q\n";
  }

  public static String marked(String tag, String operators) {
    return tag + "BDC\n" + operators + "EMC\n";
  }

  public static NewStream stream(String operators) {
    byte[] bytes = operators.getBytes(ISO_8859_1);
    return bytes.length < WORTH_DEFLATING
        ? new NewStream(bytes)
        : Deflate.GOOD.stream(new Bytes(bytes));
  }
}
