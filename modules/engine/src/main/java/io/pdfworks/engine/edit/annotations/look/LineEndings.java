package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;

/** Arrowheads and the other things that a line may end in. */
final class LineEndings {
  /** Half the width of an arrowhead whose length is 1. */
  private static final double SPREAD = 0.5;

  private LineEndings() {}

  /** At the first and the last of two or more points. */
  static void draw(Annotation line, Paint paint, double[] points, Sketch sketch) {
    List<COSBase> names = Cos.items(line.dictionary().getItem(COSName.LE));
    int last = points.length - points.length % 2 - 2;
    sketch.pen(paint, line.lineWidth()).brush(line.paint(COSName.IC, Paint.NONE));
    for (int end = 0; end < Math.min(2, names.size()); end++) {
      int tip = end == 0 ? 0 : last;
      int before = end == 0 ? 2 : last - 2;
      sketch.in(Sketch.along(points[tip], points[tip + 1], points[before], points[before + 1]));
      draw(Text.of(names.get(end)), 4 + 3 * line.lineWidth(), sketch);
    }
    sketch.in(Matrix.IDENTITY);
  }

  /** At the origin, for a line that runs along x from there. */
  private static void draw(String name, double size, Sketch sketch) {
    double half = size * SPREAD;
    Bounds box = new Bounds(-half, -half, half, half);
    switch (name) {
      case "OpenArrow" -> sketch.path(size, half, 0, 0, size, -half).stroke();
      case "ClosedArrow" -> sketch.polygon(size, half, 0, 0, size, -half).paint();
      case "ROpenArrow" -> sketch.path(-size, half, 0, 0, -size, -half).stroke();
      case "RClosedArrow" -> sketch.polygon(-size, half, 0, 0, -size, -half).paint();
      case "Square" -> sketch.polygon(Sketch.corners(box)).paint();
      case "Circle" -> sketch.ellipse(box).paint();
      case "Diamond" -> sketch.polygon(-half, 0, 0, -half, half, 0, 0, half).paint();
      case "Butt" -> sketch.path(0, -half, 0, half).stroke();
      case "Slash" -> sketch.path(-half / 2, -half, half / 2, half).stroke();
      default -> {}
    }
  }
}
