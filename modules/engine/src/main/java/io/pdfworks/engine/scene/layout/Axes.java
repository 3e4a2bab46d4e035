package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Show;

/**
 * A way of holding the page so that some of its text is upright: x runs along that text, and y up.
 *
 * @param up -1 where the text is mirrored, else 1
 */
record Axes(double alongX, double alongY, int up) {
  /** The cosine of five degrees, by which the lines of one scan may differ. */
  private static final double ALIKE = 0.996;

  private static final double SQUARE = 0.09;

  static Axes of(Show show) {
    return new Axes(show.baseline().directionX(), show.baseline().directionY(), show.up());
  }

  double x(double userX, double userY) {
    return userX * alongX + userY * alongY;
  }

  double y(double userX, double userY) {
    return (userY * alongX - userX * alongY) * up;
  }

  Bounds upright(Bounds user) {
    Matrix turn = new Matrix(alongX, -alongY * up, alongY, alongX * up, 0, 0);
    return user.toArea().transformed(turn).bounds();
  }

  boolean isLike(Axes other) {
    return up == other.up && x(other.alongX, other.alongY) > ALIKE;
  }

  boolean isSquareTo(Axes other) {
    return Math.abs(x(other.alongX, other.alongY)) < SQUARE;
  }
}
