package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import java.util.ArrayList;
import java.util.List;

/**
 * One connected piece of a path.
 *
 * @param sides its straight stretches that are level or upright, each a box without area
 * @param slopes the boxes round its other stretches
 * @param area of the polygon through its corners
 */
record Loop(Bounds box, List<Bounds> sides, List<Bounds> slopes, int curves, double area) {
  /** A side may be off its axis by this much. */
  private static final double TRUE = 0.6;

  /** Filling closes each piece. */
  static List<Loop> of(Contour contour, Matrix matrix, boolean isFilled) {
    List<Loop> loops = new ArrayList<>();
    List<Contour.Segment> segments = contour.segments();
    for (int start = 0, end; start < segments.size(); start = end) {
      end = start + 1;
      while (end < segments.size() && segments.get(end).verb() != Contour.Verb.MOVE) {
        end++;
      }
      if (end - start > 1) {
        loops.add(trace(segments.subList(start, end), matrix, isFilled));
      }
    }
    return loops;
  }

  /** Its corners may be rounded. */
  boolean isRectangle() {
    boolean isOnEdge =
        sides.stream().allMatch(side -> !side.meets(box.grown(-1)) || box.grown(-1).isEmpty());
    return isOnEdge
        && slopes.size() == curves
        && straightLength() >= (curves == 0 ? 1.9 : 1) * (box.width() + box.height());
  }

  boolean isCircle() {
    return curves >= 3
        && curves == slopes.size()
        && sides.isEmpty()
        && Math.abs(box.width() - box.height()) < 0.15 * box.width();
  }

  /** Filled, it looks like lines: a border with mitred ends, or two of them round a corner. */
  boolean isThin(double thickest) {
    return curves == 0
        && slopes.stream()
            .allMatch(slope -> slope.width() <= thickest && slope.height() <= thickest)
        && area <= thickest * Math.max(box.width(), box.height());
  }

  /** Whether it and the other, as its hole, are filled to an outline. */
  boolean rings(Loop hole, double thickest) {
    return box.intersection(hole.box).equals(hole.box)
        && box.width() - hole.box.width() <= 2 * thickest
        && box.height() - hole.box.height() <= 2 * thickest;
  }

  private double straightLength() {
    return sides.stream().mapToDouble(side -> side.width() + side.height()).sum();
  }

  private static Loop trace(List<Contour.Segment> segments, Matrix matrix, boolean isFilled) {
    List<Bounds> sides = new ArrayList<>();
    List<Bounds> slopes = new ArrayList<>();
    int curves = 0;
    double twiceArea = 0;
    Bounds first = endOf(segments.get(0), matrix);
    Bounds pen = first;
    Bounds box = first;
    for (int at = 1; at < segments.size() + (isFilled ? 1 : 0); at++) {
      Contour.Verb verb = at < segments.size() ? segments.get(at).verb() : Contour.Verb.CLOSE;
      Bounds next = verb == Contour.Verb.CLOSE ? first : endOf(segments.get(at), matrix);
      Bounds step = pen.union(next);
      if (verb == Contour.Verb.CURVE) {
        curves++;
        slopes.add(step);
      } else if (Math.max(step.width(), step.height()) > TRUE / 2) {
        (Math.min(step.width(), step.height()) < TRUE ? sides : slopes).add(step);
      }
      twiceArea += pen.left() * next.bottom() - next.left() * pen.bottom();
      box = box.union(next);
      pen = next;
    }
    return new Loop(box, sides, slopes, curves, Math.abs(twiceArea) / 2);
  }

  private static Bounds endOf(Contour.Segment segment, Matrix matrix) {
    double[] points = segment.points();
    double x = matrix.x(points[points.length - 2], points[points.length - 1]);
    double y = matrix.y(points[points.length - 2], points[points.length - 1]);
    return new Bounds(x, y, x, y);
  }
}
