package io.pdfworks.engine.redact.pixels;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;

/** An area laid on a grid of samples, whose rows count from the top. */
final class Footprint {
  /** An edge that lies on the line between two samples must not take both for a rounding error. */
  private static final double SLACK = 1e-6;

  private final double[] corners;
  private final int columns;

  /** The samples that it may touch; right and bottom are one past the last. */
  final int left;

  final int top;
  final int right;
  final int bottom;

  Footprint(Area area, double width, double height) {
    Area placed = area.transformed(new Matrix(width, 0, 0, -height, 0, height));
    corners = placed.corners();
    columns = (int) Math.ceil(width);
    int rows = (int) Math.ceil(height);
    Bounds bounds = placed.bounds();
    left = start(bounds.left(), columns);
    right = end(bounds.right(), columns);
    top = start(bounds.bottom(), rows);
    bottom = end(bounds.top(), rows);
  }

  boolean isEmpty() {
    return left >= right || top >= bottom;
  }

  /** Whether their bounds lie in the same or in neighbouring cells of this many samples a side. */
  boolean isNear(Footprint other, int cell) {
    return left / cell <= (other.right - 1) / cell + 1
        && other.left / cell <= (right - 1) / cell + 1
        && top / cell <= (other.bottom - 1) / cell + 1
        && other.top / cell <= (bottom - 1) / cell + 1;
  }

  /** From the first sample that it touches in a row, to one past the last. */
  record Span(int from, int to) {}

  Span span(int row) {
    double least = Double.MAX_VALUE;
    double most = -Double.MAX_VALUE;
    for (int at = 0; at < corners.length; at += 2) {
      int next = (at + 2) % corners.length;
      double y = corners[at + 1];
      double rise = corners[next + 1] - y;
      double upper = Math.max(row + SLACK, Math.min(y, corners[next + 1]));
      double lower = Math.min(row + 1 - SLACK, Math.max(y, corners[next + 1]));
      if (upper <= lower) {
        double run = corners[next] - corners[at];
        double first = corners[at] + (rise == 0 ? 0 : run * ((upper - y) / rise));
        double last = corners[at] + (rise == 0 ? run : run * ((lower - y) / rise));
        least = Math.min(least, Math.min(first, last));
        most = Math.max(most, Math.max(first, last));
      }
    }
    return new Span(Math.max(left, start(least, columns)), Math.min(right, end(most, columns)));
  }

  // Both take what is not a number as the far edge, so that too much is erased and not too little.
  private static int start(double at, int count) {
    return at > 0 ? (int) Math.min(at + SLACK, count) : 0;
  }

  private static int end(double at, int count) {
    return at < count ? (int) Math.ceil(Math.max(at - SLACK, 0)) : count;
  }
}
