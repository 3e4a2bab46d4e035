package io.pdfworks.engine.edit.additions;

import static io.pdfworks.engine.stamp.Operators.numbers;

import io.pdfworks.engine.geometry.Bounds;

/**
 * Paths as operators. The caller sets the colours, and paints with {@code S}, {@code f} or {@code
 * B}.
 */
public final class Figures {
  /** How far along its tangents the control points of a quarter circle lie. */
  private static final double KAPPA = 0.5522847498;

  /** The sides of an arrow's head stand at 30 degrees to its shaft. */
  private static final double HEAD_COSINE = 0.8660254;

  private static final double HEAD_SINE = 0.5;

  private Figures() {}

  /** Sets the width of lines, with round ends and corners. */
  public static String roundPen(double lineWidth) {
    return numbers(lineWidth) + " w 1 J 1 j\n";
  }

  public static String rectangle(Bounds box) {
    return numbers(box.left(), box.bottom(), box.width(), box.height()) + " re\n";
  }

  public static String ellipse(Bounds box) {
    double x = (box.left() + box.right()) / 2;
    double y = (box.bottom() + box.top()) / 2;
    double across = KAPPA * box.width() / 2;
    double up = KAPPA * box.height() / 2;
    return numbers(box.right(), y)
        + " m\n"
        + curve(box.right(), y + up, x + across, box.top(), x, box.top())
        + curve(x - across, box.top(), box.left(), y + up, box.left(), y)
        + curve(box.left(), y - up, x - across, box.bottom(), x, box.bottom())
        + curve(x + across, box.bottom(), box.right(), y - up, box.right(), y)
        + "h\n";
  }

  /** Straight lines through x, y, x, y and so on. */
  public static String line(double... points) {
    StringBuilder path = new StringBuilder();
    for (int at = 0; at + 1 < points.length; at += 2) {
      path.append(numbers(points[at], points[at + 1])).append(at == 0 ? " m\n" : " l\n");
    }
    return path.toString();
  }

  /** A line with an open head at its second point, to be stroked. */
  public static String arrow(double x1, double y1, double x2, double y2, double lineWidth) {
    return line(x1, y1, x2, y2) + line(arrowHead(x1, y1, x2, y2, lineWidth));
  }

  /** The three points of an arrow's head, with its tip in the middle. */
  public static double[] arrowHead(double x1, double y1, double x2, double y2, double lineWidth) {
    double length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
    double share = length == 0 ? 0 : Math.min(0.5, (6 + 3 * lineWidth) / length);
    double backX = (x1 - x2) * share;
    double backY = (y1 - y2) * share;
    double x = x2 + backX * HEAD_COSINE;
    double y = y2 + backY * HEAD_COSINE;
    return new double[] {
      x - backY * HEAD_SINE,
      y + backX * HEAD_SINE,
      x2,
      y2,
      x + backY * HEAD_SINE,
      y - backX * HEAD_SINE
    };
  }

  /**
   * A stroke of a pen through x, y, x, y and so on, which stays within the box round them. Each
   * corner is rounded, by less where the points are far apart. With a round pen, one point is a
   * dot.
   */
  public static String smooth(double... points) {
    int last = points.length - 2;
    StringBuilder path = new StringBuilder(line(points[0], points[1]));
    double reach = extent(points) / 20;
    for (int at = 2; at < last; at += 2) {
      double x = points[at];
      double y = points[at + 1];
      double[] in = toward(points[at - 2] - x, points[at - 1] - y, reach);
      double[] out = toward(points[at + 2] - x, points[at + 3] - y, reach);
      path.append(numbers(x + in[0], y + in[1])).append(" l\n");
      path.append(
          curve(
              x + in[0] / 3,
              y + in[1] / 3,
              x + out[0] / 3,
              y + out[1] / 3,
              x + out[0],
              y + out[1]));
    }
    return path.append(numbers(points[last], points[last + 1])).append(" l\n").toString();
  }

  /** The box round x, y, x, y and so on. */
  public static Bounds around(double... points) {
    Bounds box = Bounds.NONE;
    for (int at = 0; at + 1 < points.length; at += 2) {
      box = box.union(new Bounds(points[at], points[at + 1], points[at], points[at + 1]));
    }
    return box;
  }

  private static double extent(double[] points) {
    Bounds box = around(points);
    return Math.max(box.width(), box.height());
  }

  /** Half of the step, or as much of it as the reach allows. */
  private static double[] toward(double x, double y, double reach) {
    double length = Math.sqrt(x * x + y * y);
    double share = length == 0 ? 0 : Math.min(0.5, reach / length);
    return new double[] {x * share, y * share};
  }

  private static String curve(double... points) {
    return numbers(points) + " c\n";
  }
}
