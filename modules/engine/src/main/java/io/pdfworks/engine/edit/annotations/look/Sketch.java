package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Operators;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Paths and text in user space, and how far they reach. Points are given as x and y in turn. */
final class Sketch {
  /** How far along its tangent a quarter circle's control point lies. */
  private static final double KAPPA = 0.5522847498;

  /** Keeps the smoothed edge of a line from being cut off. */
  private static final double FRINGE = 0.5;

  private final StringBuilder operators = new StringBuilder("1 j\n");
  private final COSDictionary resources = new COSDictionary();
  private Matrix axes = Matrix.IDENTITY;
  private Bounds reach = Bounds.NONE;
  private double width;
  private boolean strokes;
  private boolean fills;

  /** The points that follow are in these axes. Line widths are not. */
  Sketch in(Matrix toUserSpace) {
    axes = toUserSpace;
    return this;
  }

  Sketch pen(Paint paint, double lineWidth, double... dashes) {
    strokes = paint.isVisible() && lineWidth > 0;
    width = strokes ? lineWidth : 0;
    if (strokes) {
      operators.append(paint.stroke()).append(Decimal.spell(lineWidth)).append(" w [");
      operators.append(Operators.numbers(dashes)).append("] 0 d\n");
    }
    return this;
  }

  Sketch penOf(Annotation annotation) {
    return pen(
        annotation.paint(COSName.C, Paint.BLACK), annotation.lineWidth(), annotation.dashes());
  }

  Sketch brush(Paint paint) {
    fills = paint.isVisible();
    return setting(paint.fill());
  }

  Sketch roundEnds() {
    return setting("1 J\n");
  }

  Sketch sharpCorners() {
    return setting("0 j\n");
  }

  Sketch move(double x, double y) {
    return add("m", x, y);
  }

  Sketch line(double x, double y) {
    return add("l", x, y);
  }

  Sketch curve(double... threePoints) {
    return add("c", threePoints);
  }

  Sketch path(double... points) {
    for (int at = 0; at + 1 < points.length; at += 2) {
      add(at == 0 ? "m" : "l", points[at], points[at + 1]);
    }
    return this;
  }

  Sketch polygon(double... points) {
    return path(points).close();
  }

  Sketch close() {
    return setting("h\n");
  }

  /** With radii of half its sides, an ellipse. */
  Sketch rounded(Bounds box, double radiusX, double radiusY) {
    double l = box.left();
    double b = box.bottom();
    double r = box.right();
    double t = box.top();
    double x = radiusX * (1 - KAPPA);
    double y = radiusY * (1 - KAPPA);
    return move(r - radiusX, b)
        .curve(r - x, b, r, b + y, r, b + radiusY)
        .line(r, t - radiusY)
        .curve(r, t - y, r - x, t, r - radiusX, t)
        .line(l + radiusX, t)
        .curve(l + x, t, l, t - y, l, t - radiusY)
        .line(l, b + radiusY)
        .curve(l, b + y, l + x, b, l + radiusX, b)
        .close();
  }

  Sketch ellipse(Bounds box) {
    return rounded(box, box.width() / 2, box.height() / 2);
  }

  Sketch stroke() {
    return setting(strokes ? "S\n" : "n\n");
  }

  /** With the brush and the pen. */
  Sketch paint() {
    return fills ? setting(strokes ? "B\n" : "f\n") : stroke();
  }

  /** With the brush, centred on x. */
  Sketch text(Typesetter setter, TextLine line, double size, double x, double baseline) {
    double left = x - line.width() * size / 2;
    Matrix place = Matrix.translation(left, baseline).then(axes);
    Bounds ems = new Bounds(0, -line.descent() * size, line.width() * size, line.ascent() * size);
    reach = reach.union(ems.toArea().transformed(place).bounds());
    resources.setItem(COSName.FONT, setter.fonts());
    return setting(Operators.within(place, line.operators(size) + "\n"));
  }

  /** A sketch has room for one. */
  Sketch drawing(Drawing drawing) {
    Drawing named = Drawing.of(drawing.toForm().toObject(), drawing.size());
    resources.addAll((COSDictionary) named.resources());
    return setting(Operators.within(axes, named.operators()));
  }

  Bounds reach() {
    return reach.grown(FRINGE);
  }

  /** Just large enough; null where nothing was drawn. */
  @Nullable Look fitted() {
    return reach.isEmpty() ? null : within(reach());
  }

  Look within(Bounds rect) {
    Matrix toOrigin = Matrix.translation(-rect.left(), -rect.bottom());
    return new Look(
        new Drawing(
            new Size(rect.width(), rect.height()),
            Operators.within(toOrigin, operators.toString()),
            resources),
        Matrix.translation(rect.left(), rect.bottom()));
  }

  /** Counter-clockwise from the bottom left. */
  static double[] corners(Bounds b) {
    return new double[] {
      b.left(), b.bottom(), b.right(), b.bottom(), b.right(), b.top(), b.left(), b.top()
    };
  }

  /** Axes at the first point, whose x runs towards the second. */
  static Matrix along(double x, double y, double toX, double toY) {
    double length = distance(x, y, toX, toY);
    double cos = length == 0 ? 1 : (toX - x) / length;
    double sin = length == 0 ? 0 : (toY - y) / length;
    return new Matrix(cos, sin, -sin, cos, x, y);
  }

  static double distance(double x, double y, double toX, double toY) {
    return Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
  }

  private static double thousandths(double value) {
    return Math.floor(value * 1000 + 0.5) / 1000;
  }

  private Sketch setting(String text) {
    operators.append(text);
    return this;
  }

  private Sketch add(String operator, double... points) {
    for (int at = 0; at < points.length; at += 2) {
      double x = axes.x(points[at], points[at + 1]);
      double y = axes.y(points[at], points[at + 1]);
      reach = reach.union(new Bounds(x, y, x, y).grown(width / 2));
      operators.append(Operators.numbers(thousandths(x), thousandths(y))).append(' ');
    }
    return setting(operator + "\n");
  }
}
