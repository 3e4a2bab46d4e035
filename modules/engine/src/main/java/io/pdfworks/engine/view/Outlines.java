package io.pdfworks.engine.view;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Shape;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Tells the shapes of a drawing from the rules and boxes with which text is laid out. */
public final class Outlines {
  /** In points. */
  private static final double LEVEL = 0.8;

  private static final double WIDEST_CORNER = 16;

  private Outlines() {}

  /** Whether it has a slope or a curve, other than at the corners of a box. */
  public static boolean isDrawn(Ink ink) {
    if (!(ink.mark() instanceof Shape shape)
        || (ink.isThin() && Math.max(ink.box().width(), ink.box().height()) > WIDEST_CORNER)) {
      return false;
    }
    Matrix matrix = shape.setting().matrix();
    double x = 0;
    double y = 0;
    int corners = 0;
    int sides = 0;
    for (Contour.Segment segment : shape.contour().segments()) {
      double[] points = segment.points();
      if (points.length > 0) {
        double nextX = matrix.x(points[points.length - 2], points[points.length - 1]);
        double nextY = matrix.y(points[points.length - 2], points[points.length - 1]);
        double shorter = Math.min(Math.abs(nextX - x), Math.abs(nextY - y));
        double longer = Math.max(Math.abs(nextX - x), Math.abs(nextY - y));
        if (segment.verb() != Contour.Verb.MOVE) {
          if (shorter > LEVEL && longer > WIDEST_CORNER) {
            return true;
          }
          corners += shorter > LEVEL || segment.verb() == Contour.Verb.CURVE ? 1 : 0;
          sides += shorter <= LEVEL && longer > WIDEST_CORNER ? 1 : 0;
        }
        x = nextX;
        y = nextY;
      }
    }
    return corners > 4 * sides;
  }

  /** Whether some of the boxes stand on one line and are equally thick, but differ in length. */
  public static boolean areBars(List<Box> boxes) {
    return areBars(boxes, Box::bottom, Box::width, Box::height)
        || areBars(boxes, Box::left, Box::height, Box::width);
  }

  private static boolean areBars(
      List<Box> boxes,
      ToDoubleFunction<Box> foot,
      ToDoubleFunction<Box> thickness,
      ToDoubleFunction<Box> length) {
    Map<List<Integer>, Set<Integer>> lengths = new HashMap<>();
    for (Box box : boxes) {
      List<Integer> kind =
          List.of((int) foot.applyAsDouble(box), (int) thickness.applyAsDouble(box));
      Set<Integer> ofKind = lengths.computeIfAbsent(kind, _ -> new HashSet<>());
      ofKind.add((int) (length.applyAsDouble(box) / 2));
      if (ofKind.size() >= 3) {
        return true;
      }
    }
    return false;
  }
}
