package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import java.util.ArrayList;
import java.util.List;

/** The points that a path paints. Curves are taken as a few straight lines. */
final class Footprint {
  private static final int LINES_FOR_A_CURVE = 4;

  /** Each is x and y in turn, on the page. */
  private final List<double[]> pieces = new ArrayList<>();

  private final List<Bounds> extents = new ArrayList<>();

  Footprint(Contour path, Matrix toPage) {
    List<Double> points = new ArrayList<>();
    for (Contour.Segment segment : path.segments()) {
      double[] own = segment.points().clone();
      for (int at = 0; at < own.length; at += 2) {
        double x = own[at];
        own[at] = toPage.x(x, own[at + 1]);
        own[at + 1] = toPage.y(x, own[at + 1]);
      }
      if (segment.verb() == Contour.Verb.MOVE) {
        finish(points);
      }
      if (segment.verb() == Contour.Verb.CURVE && !points.isEmpty()) {
        addCurve(points, own);
      } else if (own.length > 0) {
        points.addAll(List.of(own[0], own[1]));
      } else if (!points.isEmpty()) {
        points.addAll(List.of(points.get(0), points.get(1)));
      }
    }
    finish(points);
  }

  /** One for each piece. */
  List<Bounds> extents() {
    return extents;
  }

  boolean fills(double x, double y, boolean isEvenOdd) {
    int winding = 0;
    for (int index = 0; index < pieces.size(); index++) {
      double[] p = pieces.get(index);
      for (int at = 0; extents.get(index).contains(x, y) && at < p.length; at += 2) {
        int next = (at + 2) % p.length;
        boolean rises = p[next + 1] > y;
        if ((p[at + 1] > y) != rises) {
          double share = (y - p[at + 1]) / (p[next + 1] - p[at + 1]);
          winding += p[at] + share * (p[next] - p[at]) > x ? (rises ? 1 : -1) : 0;
        }
      }
    }
    return isEvenOdd ? winding % 2 != 0 : winding != 0;
  }

  /** Its corners are taken as round, and its ends as cut off square. */
  boolean strokes(int piece, double x, double y, double width) {
    double[] p = pieces.get(piece);
    for (int at = 0; at + 2 < p.length; at += 2) {
      double dx = p[at + 2] - p[at];
      double dy = p[at + 3] - p[at + 1];
      double share = ((x - p[at]) * dx + (y - p[at + 1]) * dy) / (dx * dx + dy * dy);
      double nearest = at > 0 ? Math.max(0, share) : share;
      double offX = p[at] + nearest * dx - x;
      double offY = p[at + 1] + nearest * dy - y;
      if (nearest >= 0 && nearest <= 1 && offX * offX + offY * offY <= width * width / 4) {
        return true;
      }
    }
    return false;
  }

  private static void addCurve(List<Double> points, double[] rest) {
    double[] first = {points.get(points.size() - 2), points.get(points.size() - 1)};
    for (int step = 1; step <= LINES_FOR_A_CURVE; step++) {
      double t = (double) step / LINES_FOR_A_CURVE;
      double s = 1 - t;
      for (int axis = 0; axis < 2; axis++) {
        points.add(
            s * s * (s * first[axis] + 3 * t * rest[axis])
                + t * t * (3 * s * rest[2 + axis] + t * rest[4 + axis]));
      }
    }
  }

  private void finish(List<Double> points) {
    double[] piece = points.stream().mapToDouble(Double::doubleValue).toArray();
    Bounds extent = Bounds.NONE;
    for (int at = 0; at < piece.length; at += 2) {
      extent = extent.union(new Bounds(piece[at], piece[at + 1], piece[at], piece[at + 1]));
    }
    if (piece.length > 2) {
      pieces.add(piece);
      extents.add(extent);
    }
    points.clear();
  }
}
