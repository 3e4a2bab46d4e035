package io.pdfworks.engine.form.look;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.additions.Figures;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.stamp.Operators;
import java.util.Map;

/**
 * What a ticked box shows. A form names it by a letter of ZapfDingbats; it is drawn as a path,
 * which needs no font and leaves no stray letter in the text of a flattened page.
 */
public final class Marks {
  public static final String DOT = "l";
  public static final String CHECK = "4";

  /** In a square from -1 to 1. */
  private static final Map<String, String> SHAPES =
      Map.of(
          CHECK,
          polygon(-1, -0.05, -0.72, 0.2, -0.3, -0.3, 0.72, 0.95, 1, 0.72, -0.28, -0.9),
          DOT,
          circle(0, 0, 0.7),
          "8",
          polygon(-0.9, -0.68, 0.68, 0.9, 0.9, 0.68, -0.68, -0.9)
              + polygon(-0.9, 0.68, -0.68, 0.9, 0.9, -0.68, 0.68, -0.9),
          "n",
          polygon(-0.7, -0.7, -0.7, 0.7, 0.7, 0.7, 0.7, -0.7),
          "u",
          polygon(-0.9, 0, 0, 0.9, 0.9, 0, 0, -0.9),
          "H",
          polygon(0, 0.95, 0.59, -0.86, -0.95, 0.26, 0.95, 0.26, -0.59, -0.86));

  /** Of the room inside the border. */
  private static final double SHARE = 0.75;

  private Marks() {}

  static String draw(String letter, Frame frame, FieldStyle style) {
    double room = (Math.min(frame.width(), frame.height()) - 2 * frame.inset()) * SHARE;
    double half = (style.size() > 0 ? Math.min(room, style.size()) : room) / 2;
    return Operators.within(
        new Matrix(half, 0, 0, half, frame.width() / 2, frame.height() / 2),
        style.color() + SHAPES.get(SHAPES.containsKey(letter) ? letter : CHECK) + "f\n");
  }

  static String circle(double x, double y, double radius) {
    return Figures.ellipse(new Bounds(x, y, x, y).grown(radius));
  }

  private static String polygon(double... points) {
    return Figures.line(points) + "h ";
  }
}
