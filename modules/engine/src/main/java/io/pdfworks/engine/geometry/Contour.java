package io.pdfworks.engine.geometry;

import io.pdfworks.engine.cos.Matrix;
import java.util.ArrayList;
import java.util.List;

/** A path, in the words of PDF: lines and cubic curves, in any number of pieces. */
public final class Contour {
  /** Each ends at its last point. A close has none, and leads back to where the piece began. */
  public enum Verb {
    MOVE,
    LINE,
    CURVE,
    CLOSE
  }

  /** The points are x and y in turn. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Segment(Verb verb, double[] points) {}

  private final List<Segment> segments = new ArrayList<>();

  public List<Segment> segments() {
    return segments;
  }

  public void add(Verb verb, double... points) {
    segments.add(new Segment(verb, points));
  }

  /** Of its points, those that only steer a curve included. */
  public Bounds bounds(Matrix matrix) {
    double left = Bounds.NONE.left();
    double bottom = Bounds.NONE.bottom();
    double right = Bounds.NONE.right();
    double top = Bounds.NONE.top();
    for (Segment segment : segments) {
      for (int at = 0; at < segment.points.length; at += 2) {
        double x = matrix.x(segment.points[at], segment.points[at + 1]);
        double y = matrix.y(segment.points[at], segment.points[at + 1]);
        left = Math.min(left, x);
        bottom = Math.min(bottom, y);
        right = Math.max(right, x);
        top = Math.max(top, y);
      }
    }
    return new Bounds(left, bottom, right, top);
  }

  public void addRectangle(double x, double y, double width, double height) {
    add(Verb.MOVE, x, y);
    add(Verb.LINE, x + width, y);
    add(Verb.LINE, x + width, y + height);
    add(Verb.LINE, x, y + height);
    add(Verb.CLOSE);
  }
}
