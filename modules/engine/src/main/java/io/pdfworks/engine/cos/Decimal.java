package io.pdfworks.engine.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSFloat;

/**
 * A real number that keeps its spelling. It is written back digit for digit, so no precision is
 * lost and the hosts' different ways of printing a float never show.
 */
public final class Decimal extends COSFloat {
  private static final long SCALE = 100_000;

  private final byte[] spelling;

  /** Takes an optional minus, then digits with at most one point among them. */
  public Decimal(byte[] spelling) {
    super(valueOf(spelling));
    this.spelling = spelling;
  }

  /** Rounded to five decimals, without trailing zeros. */
  public static String spell(double value) {
    return spell(value, SCALE);
  }

  /** The scale is a power of ten. */
  static String spell(double value, long scale) {
    long scaled = (long) (Math.min(Math.abs(value), 1e12) * scale + 0.5);
    String fraction = Long.toString(scale + scaled % scale);
    int end = fraction.length();
    while (end > 1 && fraction.charAt(end - 1) == '0') {
      end--;
    }
    return (value < 0 && scaled > 0 ? "-" : "")
        + scaled / scale
        + (end > 1 ? "." + fraction.substring(1, end) : "");
  }

  public static Decimal of(double value) {
    return new Decimal(spell(value).getBytes(ISO_8859_1));
  }

  public static COSArray array(double... values) {
    return Cos.array(Arrays.stream(values).mapToObj(Decimal::of).toList());
  }

  @Override
  public void writePDF(OutputStream output) throws IOException {
    output.write(spelling, 0, spelling.length);
  }

  private static float valueOf(byte[] spelling) {
    double digits = 0;
    double scale = 1;
    boolean fraction = false;
    for (byte c : spelling) {
      if (c == '.') {
        fraction = true;
      } else if (c != '-' && scale < 1e30) {
        digits = digits * 10 + (c - '0');
        scale *= fraction ? 10 : 1;
      }
    }
    float magnitude = (float) Math.min(digits / scale, Float.MAX_VALUE);
    return spelling[0] == '-' ? -magnitude : magnitude;
  }
}
