package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Rectangles, ellipses and polygons, with a plain border or a cloudy one. */
final class Shapes {
  /** The width of one of a cloud's bumps at an intensity of 1. */
  private static final double BUMP = 8;

  private static final int MOST_BUMPS_A_SIDE = 500;

  private Shapes() {}

  static @Nullable Look boxed(Annotation shape) {
    Bounds inner = shape.innerRect();
    // The rectangle is the border's outer edge. Poppler would clip away a thin line right on it.
    double width = Math.min(shape.lineWidth(), Math.min(inner.width(), inner.height()) / 2);
    Bounds middle = inner.grown(-Math.max(width, 1) / 2);
    Sketch sketch =
        new Sketch()
            .pen(shape.paint(COSName.C, Paint.BLACK), width, shape.dashes())
            .brush(shape.paint(COSName.IC, Paint.NONE));
    double bump = bumpOf(shape);
    if (bump == 0) {
      sketch.sharpCorners();
      return (shape.is("Circle") ? sketch.ellipse(middle) : sketch.polygon(Sketch.corners(middle)))
          .paint()
          .within(shape.rect());
    }
    Bounds room = shape.rect().grown(-(bump + width) / 2).intersection(middle);
    Bounds base = room.isEmpty() ? middle : room;
    cloud(shape.is("Circle") ? roundEllipse(base, bump) : Sketch.corners(base), bump, sketch);
    return sketch.paint().within(shape.rect());
  }

  static @Nullable Look polygon(Annotation shape) {
    double[] points = shape.numbers(COSName.VERTICES);
    if (points.length < 4) {
      return null;
    }
    Sketch sketch = new Sketch().penOf(shape).brush(shape.paint(COSName.IC, Paint.NONE));
    if (bumpOf(shape) > 0) {
      cloud(points, bumpOf(shape), sketch);
    } else {
      sketch.polygon(points);
    }
    return sketch.paint().fitted();
  }

  /** 0 for a plain border. */
  private static double bumpOf(Annotation shape) {
    COSDictionary effect = Cos.child(shape.dictionary(), COSName.BE);
    return Cos.is(effect, COSName.S, COSName.C)
        ? BUMP * Math.max(0, Math.min(2, effect.getFloat(COSName.I, 0)))
        : 0;
  }

  private static double[] roundEllipse(Bounds box, double bump) {
    double round = (box.width() + box.height()) * Math.PI / 2;
    int count = (int) Math.max(6, Math.min(MOST_BUMPS_A_SIDE, round / bump));
    Matrix fromUnit = box.toArea().fromUnit();
    double[] points = new double[2 * count];
    for (int i = 0; i < count; i++) {
      Matrix turn = Matrix.rotation(360.0 * i / count);
      points[2 * i] = fromUnit.x((1 + turn.a()) / 2, (1 + turn.b()) / 2);
      points[2 * i + 1] = fromUnit.y((1 + turn.a()) / 2, (1 + turn.b()) / 2);
    }
    return points;
  }

  private static void cloud(double[] points, double bump, Sketch sketch) {
    int end = points.length - points.length % 2;
    double area = 0;
    for (int at = 0; at < end; at += 2) {
      area += points[at] * points[(at + 3) % end] - points[at + 1] * points[(at + 2) % end];
    }
    sketch.move(points[0], points[1]);
    for (int at = 0; at < end; at += 2) {
      double toX = points[(at + 2) % end];
      double toY = points[(at + 3) % end];
      double length = Sketch.distance(points[at], points[at + 1], toX, toY);
      int count = (int) Math.max(1, Math.min(MOST_BUMPS_A_SIDE, length / bump + 0.5));
      double step = length / count;
      // Control points at two thirds of its width make a curve all but a half circle.
      double outwards = (area > 0 ? -2 : 2) * Math.min(step, bump) / 3;
      sketch.in(Sketch.along(points[at], points[at + 1], toX, toY));
      for (int i = 0; i < count; i++) {
        sketch.curve(i * step, outwards, (i + 1) * step, outwards, (i + 1) * step, 0);
      }
    }
    sketch.close();
  }
}
