package io.pdfworks.engine.scene;

import io.pdfworks.engine.content.Operations;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;

/** Builds paths, and makes marks of them when they are painted. */
final class PathTracer {
  private static final int SEGMENTS_OF_RECTANGLE = 5;

  private final Stage stage;
  private Contour contour = new Contour();
  private Shape.Rule clip = Shape.Rule.NONE;
  private int start = -1;
  private boolean isRectangles = true;
  private double x;
  private double y;
  private double firstX;
  private double firstY;

  PathTracer(Stage stage) {
    this.stage = stage;
  }

  void build(Operations op) {
    stage.count();
    start = start < 0 ? op.start() : start;
    String operator = op.operator();
    isRectangles &= operator.equals("re") || operator.startsWith("W");
    switch (operator) {
      case "m" -> add(Contour.Verb.MOVE, last(op, 2));
      case "l" -> add(Contour.Verb.LINE, last(op, 2));
      case "c" -> add(Contour.Verb.CURVE, last(op, 6));
      case "v" -> {
        double[] n = last(op, 4);
        add(Contour.Verb.CURVE, x, y, n[0], n[1], n[2], n[3]);
      }
      case "y" -> {
        double[] n = last(op, 4);
        add(Contour.Verb.CURVE, n[0], n[1], n[2], n[3], n[2], n[3]);
      }
      case "re" -> {
        double[] n = last(op, 4);
        contour.addRectangle(n[0], n[1], n[2], n[3]);
        x = n[0];
        y = n[1];
        firstX = x;
        firstY = y;
      }
      case "h" -> close();
      default -> clip = operator.equals("W") ? Shape.Rule.NONZERO : Shape.Rule.EVEN_ODD;
    }
  }

  void paint(Operations op, State state, Setting setting) {
    String operator = op.operator();
    char kind = operator.charAt(0);
    if (kind == 's' || kind == 'b') {
      close();
    }
    Shape.Rule rule = operator.endsWith("*") ? Shape.Rule.EVEN_ODD : Shape.Rule.NONZERO;
    boolean fills = "fFbB".indexOf(kind) >= 0;
    finish(state, setting, Span.of(op), fills ? rule : Shape.Rule.NONE, "sSbB".indexOf(kind) >= 0);
  }

  /** A path that is never painted is in the file all the same. */
  void abandon(State state, Setting setting, int end) {
    finish(state, setting, new Span(end, end), Shape.Rule.NONE, false);
  }

  private void finish(State state, Setting setting, Span span, Shape.Rule fill, boolean strokes) {
    if (!contour.segments().isEmpty()) {
      Matrix matrix = state.matrix;
      Bounds bounds = contour.bounds(matrix);
      stage.add(new Shape(setting, span, bounds, contour, start, fill, strokes, clip));
      state.usePlacement();
      if (fill != Shape.Rule.NONE) {
        state.fill.cover(bounds.intersection(state.clip));
      }
      if (strokes) {
        state.stroke.cover(
            bounds.grown(state.lineWidth * matrix.scaleX() / 2).intersection(state.clip));
      }
      if (clip != Shape.Rule.NONE) {
        state.clip = state.clip.intersection(bounds);
        state.clipIsExact &=
            isRectangles
                && contour.segments().size() == SEGMENTS_OF_RECTANGLE
                && matrix.a() * matrix.b() == 0
                && matrix.c() * matrix.d() == 0;
      }
      contour = new Contour();
    }
    clip = Shape.Rule.NONE;
    start = -1;
    isRectangles = true;
  }

  private void add(Contour.Verb verb, double... points) {
    x = points[points.length - 2];
    y = points[points.length - 1];
    if (verb == Contour.Verb.MOVE || contour.segments().isEmpty()) {
      firstX = points[0];
      firstY = points[1];
      contour.add(Contour.Verb.MOVE, firstX, firstY);
    }
    if (verb != Contour.Verb.MOVE) {
      contour.add(verb, points);
    }
  }

  private void close() {
    if (!contour.segments().isEmpty()) {
      contour.add(Contour.Verb.CLOSE);
      x = firstX;
      y = firstY;
    }
  }

  private static double[] last(Operations op, int count) {
    double[] numbers = new double[count];
    for (int at = 0; at < count; at++) {
      numbers[at] = op.number(op.count() - count + at);
    }
    return numbers;
  }
}
