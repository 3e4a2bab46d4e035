package io.pdfworks.engine.cos;

import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** PDF's six numbers for an affine transformation. */
public record Matrix(double a, double b, double c, double d, double e, double f) {
  public static final Matrix IDENTITY = new Matrix(1, 0, 0, 1, 0, 0);

  /** Enough of the sine's series for a double's precision up to a quarter turn. */
  private static final int SINE_TERMS = 12;

  /** The identity where the entry is missing or is not six numbers. */
  public static Matrix of(COSDictionary owner, COSName key) {
    if (!(owner.getDictionaryObject(key) instanceof COSArray array) || array.size() != 6) {
      return IDENTITY;
    }
    float[] n = array.toFloatArray();
    return new Matrix(n[0], n[1], n[2], n[3], n[4], n[5]);
  }

  public static Matrix translation(double x, double y) {
    return new Matrix(1, 0, 0, 1, x, y);
  }

  public static Matrix scaling(double x, double y) {
    return new Matrix(x, 0, 0, y, 0, 0);
  }

  /** Counter-clockwise, and exact for quarter turns. */
  public static Matrix rotation(double degrees) {
    double sin = sine(degrees);
    double cos = sine(degrees + 90);
    return new Matrix(cos, sin, -sin, cos, 0, 0);
  }

  /** This transformation first, then the other. */
  public Matrix then(Matrix next) {
    return new Matrix(
        a * next.a + b * next.c,
        a * next.b + b * next.d,
        c * next.a + d * next.c,
        c * next.b + d * next.d,
        next.x(e, f),
        next.y(e, f));
  }

  /** Null where this flattens the plane to a line or a point. */
  public @Nullable Matrix inverse() {
    double scale = a * d - b * c;
    if (scale == 0 || !Double.isFinite(scale)) {
      return null;
    }
    return new Matrix(
        d / scale,
        -b / scale,
        -c / scale,
        a / scale,
        (c * f - d * e) / scale,
        (b * e - a * f) / scale);
  }

  public double x(double x, double y) {
    return a * x + c * y + e;
  }

  public double y(double x, double y) {
    return b * x + d * y + f;
  }

  /** How long a step of 1 along x becomes. */
  public double scaleX() {
    return Math.sqrt(a * a + b * b);
  }

  public double scaleY() {
    return Math.sqrt(c * c + d * d);
  }

  public COSArray toArray() {
    return Decimal.array(a, b, c, d, e, f);
  }

  /** The hosts' own sines differ in the last digit. */
  private static double sine(double degrees) {
    double turn = degrees - 360 * Math.floor(degrees / 360);
    double half = turn >= 180 ? turn - 180 : turn;
    double x = Math.min(half, 180 - half) * Math.PI / 180;
    double sum = 0;
    double term = x;
    for (int n = 1; n <= SINE_TERMS; n++) {
      sum += term;
      term *= -x * x / (2 * n * (2 * n + 1));
    }
    double magnitude = half == 90 ? 1 : sum;
    return turn >= 180 ? -magnitude : magnitude;
  }
}
