package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Matrix;

/**
 * A straight line on the page, and the way that text runs along it.
 *
 * @param offset how far to the left of the origin it passes, looking along it
 */
public record Baseline(double directionX, double directionY, double offset) {
  /** The cosine of two degrees. */
  private static final double PARALLEL = 0.9994;

  public double along(double x, double y) {
    return x * directionX + y * directionY;
  }

  /** How far to its left a point lies. */
  public double across(double x, double y) {
    return y * directionX - x * directionY - offset;
  }

  public double cosine(Baseline other) {
    return directionX * other.directionX + directionY * other.directionY;
  }

  public boolean isParallelTo(Baseline other) {
    return cosine(other) > PARALLEL;
  }

  /** From (along, across) to the page. */
  public Matrix toPage() {
    return new Matrix(
        directionX, directionY, -directionY, directionX, -directionY * offset, directionX * offset);
  }

  public Matrix fromPage() {
    return new Matrix(directionX, -directionY, directionY, directionX, 0, -offset);
  }
}
