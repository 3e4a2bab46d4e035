package io.pdfworks.engine.scene;

/**
 * A colour and its opacity.
 *
 * @param rgb roughly how it looks, or {@link #UNKNOWN} for a pattern or a space that is not
 *     followed
 */
public record Paint(int rgb, double alpha) {
  public static final int UNKNOWN = -1;

  static final Paint BLACK = new Paint(0, 1);

  Paint withRgb(int other) {
    return new Paint(other, alpha);
  }

  Paint withAlpha(double other) {
    return new Paint(rgb, other);
  }
}
