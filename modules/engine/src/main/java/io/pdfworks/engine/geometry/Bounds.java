package io.pdfworks.engine.geometry;

import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.cos.Matrix;

/** An upright rectangle, which may have no area. */
public record Bounds(double left, double bottom, double right, double top) {
  /** Adds nothing to a union, and meets nothing. */
  public static final Bounds NONE = new Bounds(1e30, 1e30, -1e30, -1e30);

  public static final Bounds ALL = new Bounds(-1e30, -1e30, 1e30, 1e30);

  public static Bounds of(Box box) {
    return new Bounds(box.left(), box.bottom(), box.right(), box.top());
  }

  public boolean isEmpty() {
    return left > right || bottom > top;
  }

  public double width() {
    return Math.max(0, right - left);
  }

  public double height() {
    return Math.max(0, top - bottom);
  }

  public double size() {
    return width() * height();
  }

  public boolean contains(double x, double y) {
    return x >= left && x <= right && y >= bottom && y <= top;
  }

  /** Touching counts. */
  public boolean meets(Bounds other) {
    return Math.max(left, other.left) <= Math.min(right, other.right)
        && Math.max(bottom, other.bottom) <= Math.min(top, other.top);
  }

  public Bounds union(Bounds other) {
    return new Bounds(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  public Bounds intersection(Bounds other) {
    return meets(other)
        ? new Bounds(
            Math.max(left, other.left),
            Math.max(bottom, other.bottom),
            Math.min(right, other.right),
            Math.min(top, other.top))
        : NONE;
  }

  /** On every side. A negative margin shrinks it. */
  public Bounds grown(double margin) {
    return new Bounds(left - margin, bottom - margin, right + margin, top + margin);
  }

  public Area toArea() {
    return new Area(new Matrix(width(), 0, 0, height(), left, bottom));
  }
}
