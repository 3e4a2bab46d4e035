package io.pdfworks.engine.scene;

/**
 * A colour and its opacity.
 *
 * @param rgb roughly how it looks, or {@link #UNKNOWN} for a pattern or a space that is not
 *     followed, such as a spot colour
 * @param isPattern if so, it may have gaps
 */
public record Paint(int rgb, double alpha, boolean isPattern) {
  public static final int UNKNOWN = -1;

  static final Paint BLACK = new Paint(0, 1);

  public Paint(int rgb, double alpha) {
    this(rgb, alpha, false);
  }

  Paint withRgb(int other) {
    return new Paint(other, alpha);
  }

  Paint asPattern() {
    return new Paint(UNKNOWN, alpha, true);
  }

  Paint withAlpha(double other) {
    return new Paint(rgb, other, isPattern);
  }
}
