package io.pdfworks.engine.geometry;

import io.pdfworks.engine.cos.Matrix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle under any transformation: a marked region, a slanted word, an image as it is placed.
 * It is held as the matrix that takes the unit square to it, so tests against it are tests against
 * that square.
 */
public final class Area {
  private static final int CORNERS = 4;

  private final Matrix fromUnit;
  private final @Nullable Matrix toUnit;
  private final Bounds bounds;

  public Area(Matrix fromUnit) {
    this.fromUnit = fromUnit;
    toUnit = fromUnit.inverse();
    bounds =
        new Bounds(
            fromUnit.e() + Math.min(0, fromUnit.a()) + Math.min(0, fromUnit.c()),
            fromUnit.f() + Math.min(0, fromUnit.b()) + Math.min(0, fromUnit.d()),
            fromUnit.e() + Math.max(0, fromUnit.a()) + Math.max(0, fromUnit.c()),
            fromUnit.f() + Math.max(0, fromUnit.b()) + Math.max(0, fromUnit.d()));
  }

  public Matrix fromUnit() {
    return fromUnit;
  }

  /** Null where it is flat. */
  public @Nullable Matrix toUnit() {
    return toUnit;
  }

  public Bounds bounds() {
    return bounds;
  }

  public Area transformed(Matrix matrix) {
    return new Area(fromUnit.then(matrix));
  }

  /**
   * By this much along each of its own sides. A negative margin shrinks it, to its centre at most.
   */
  public Area grown(double margin) {
    double x = Math.max(-0.5, margin / Math.max(fromUnit.scaleX(), 1e-9));
    double y = Math.max(-0.5, margin / Math.max(fromUnit.scaleY(), 1e-9));
    return new Area(new Matrix(1 + 2 * x, 0, 0, 1 + 2 * y, -x, -y).then(fromUnit));
  }

  public double centreX() {
    return fromUnit.x(0.5, 0.5);
  }

  public double centreY() {
    return fromUnit.y(0.5, 0.5);
  }

  public boolean contains(double x, double y) {
    return toUnit != null && isInUnit(toUnit.x(x, y)) && isInUnit(toUnit.y(x, y));
  }

  public boolean contains(Area other) {
    double[] corners = other.corners();
    for (int at = 0; at < corners.length; at += 2) {
      if (!contains(corners[at], corners[at + 1])) {
        return false;
      }
    }
    return true;
  }

  /** Whether they share more than an edge. */
  public boolean overlaps(Area other) {
    return shareOf(other) > 0;
  }

  /** How much of the other lies in this, from 0 to 1. A flat one is where its centre is. */
  public double shareOf(Area other) {
    if (toUnit == null || !bounds.meets(other.bounds)) {
      return 0;
    }
    if (other.toUnit == null) {
      return contains(other.centreX(), other.centreY()) ? 1 : 0;
    }
    double[] polygon = transformed(other.toUnit).corners();
    for (int axis = 0; axis < 2; axis++) {
      polygon = clipped(clipped(polygon, axis, 0, 1), axis, 1, -1);
    }
    double twice = 0;
    for (int at = 0; at < polygon.length; at += 2) {
      int next = (at + 2) % polygon.length;
      twice += polygon[at] * polygon[next + 1] - polygon[next] * polygon[at + 1];
    }
    return Math.abs(twice) / 2;
  }

  /** The x and y of each, in order round it. */
  public double[] corners() {
    double[] corners = new double[2 * CORNERS];
    for (int corner = 0; corner < CORNERS; corner++) {
      int x = corner == 1 || corner == 2 ? 1 : 0;
      corners[2 * corner] = fromUnit.x(x, corner >> 1);
      corners[2 * corner + 1] = fromUnit.y(x, corner >> 1);
    }
    return corners;
  }

  private static boolean isInUnit(double value) {
    return value >= 0 && value <= 1;
  }

  /** The part of a convex polygon on one side of a line across the axis. */
  private static double[] clipped(double[] polygon, int axis, double edge, int side) {
    double[] kept = new double[2 * polygon.length];
    int size = 0;
    for (int at = 0; at < polygon.length; at += 2) {
      int next = (at + 2) % polygon.length;
      double here = side * (polygon[at + axis] - edge);
      double there = side * (polygon[next + axis] - edge);
      if (here >= 0) {
        kept[size++] = polygon[at];
        kept[size++] = polygon[at + 1];
      }
      if ((here >= 0) != (there >= 0)) {
        double share = here / (here - there);
        kept[size++] = polygon[at] + share * (polygon[next] - polygon[at]);
        kept[size++] = polygon[at + 1] + share * (polygon[next + 1] - polygon[at + 1]);
      }
    }
    return Arrays.copyOf(kept, size);
  }
}
