package io.pdfworks.engine.redact.ink;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import java.util.Arrays;

/** A line or a cubic curve. A place on it is a number from 0 to 1; axis 0 is x and axis 1 is y. */
final class Edge {
  static final int X = 0;
  static final int Y = 1;

  /** Halvings that leave no more than a double's last digit open. */
  private static final int BISECTIONS = 54;

  /** For each axis: four turns, and two crossings between each and the next. */
  private static final int MOST_LANDMARKS = 20;

  /** The x and y of two points, or of four. */
  private final double[] points;

  Edge(double... points) {
    this.points = points;
  }

  boolean isCurve() {
    return points.length > 4;
  }

  double start(int axis) {
    return points[axis];
  }

  double end(int axis) {
    return points[points.length - 2 + axis];
  }

  /** Round its control points, so never too small. */
  Bounds bounds() {
    int last = points.length - 2;
    return new Bounds(
        Math.min(Math.min(points[0], points[2]), Math.min(points[last - 2], points[last])),
        Math.min(Math.min(points[1], points[3]), Math.min(points[last - 1], points[last + 1])),
        Math.max(Math.max(points[0], points[2]), Math.max(points[last - 2], points[last])),
        Math.max(Math.max(points[1], points[3]), Math.max(points[last - 1], points[last + 1])));
  }

  Edge transformed(Matrix matrix) {
    double[] moved = new double[points.length];
    for (int at = 0; at < points.length; at += 2) {
      moved[at] = matrix.x(points[at], points[at + 1]);
      moved[at + 1] = matrix.y(points[at], points[at + 1]);
    }
    return new Edge(moved);
  }

  double at(int axis, double place) {
    return blend(axis, place, place, place);
  }

  Edge part(double from, double to) {
    double[] part = new double[points.length];
    for (int axis = X; axis <= Y; axis++) {
      part[axis] = at(axis, from);
      part[part.length - 2 + axis] = at(axis, to);
      if (isCurve()) {
        part[2 + axis] = blend(axis, from, from, to);
        part[4 + axis] = blend(axis, from, to, to);
      }
    }
    return new Edge(part);
  }

  /** Its ends, the places where it turns back along an axis, and those where it passes 0 or 1. */
  double[] landmarks() {
    double[] places = new double[MOST_LANDMARKS];
    int count = 0;
    for (int axis = X; axis <= Y; axis++) {
      double[] turns = turns(axis);
      for (int turn = 0; turn < turns.length; turn++) {
        places[count++] = turns[turn];
        for (int level = 0; level <= 1 && turn > 0; level++) {
          if ((at(axis, turns[turn - 1]) < level) != (at(axis, turns[turn]) < level)) {
            places[count++] = crossing(axis, level, turns[turn - 1], turns[turn]);
          }
        }
      }
    }
    double[] found = Arrays.copyOf(places, count);
    Arrays.sort(found);
    return found;
  }

  void addTo(Contour contour) {
    contour.add(
        isCurve() ? Contour.Verb.CURVE : Contour.Verb.LINE,
        Arrays.copyOfRange(points, 2, points.length));
  }

  /** 0, the places where the slope is zero, and 1, in order. A place may come twice. */
  private double[] turns(int axis) {
    if (!isCurve()) {
      return new double[] {0, 1};
    }
    double first = points[2 + axis] - points[axis];
    double middle = points[4 + axis] - points[2 + axis];
    double last = points[6 + axis] - points[4 + axis];
    double root = Math.sqrt(Math.max(0, middle * middle - first * last));
    // This form of the quadratic formula loses no digits when the curve is nearly a parabola.
    double q = first - middle + (first < middle ? -root : root);
    double one = inUnit(q / (first - 2 * middle + last));
    double other = inUnit(first / q);
    return new double[] {0, Math.min(one, other), Math.max(one, other), 1};
  }

  private static double inUnit(double place) {
    return place > 0 && place < 1 ? place : 0;
  }

  private double crossing(int axis, double level, double from, double to) {
    boolean rises = at(axis, from) < level;
    double low = from;
    double high = to;
    for (int step = 0; step < BISECTIONS; step++) {
      double middle = (low + high) / 2;
      if ((at(axis, middle) < level) == rises) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return high;
  }

  /** De Casteljau's steps, each at a place of its own. */
  private double blend(int axis, double r, double s, double t) {
    double a = between(points[axis], points[2 + axis], r);
    if (!isCurve()) {
      return a;
    }
    double b = between(points[2 + axis], points[4 + axis], r);
    double c = between(points[4 + axis], points[6 + axis], r);
    return between(between(a, b, s), between(b, c, s), t);
  }

  private static double between(double from, double to, double share) {
    return share == 1 ? to : from + share * (to - from);
  }
}
