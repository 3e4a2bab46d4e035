package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.edit.additions.Figures;
import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Highlights, underlines, strikes and squiggles, and the outline of a redaction mark. */
final class TextMarks {
  /** Of the height of the marked line. */
  private static final double THICKNESS = 1 / 14.0;

  private static final double WAVE = 1 / 7.0;

  /** Text sits low in its line, so the middle of its small letters is below the line's. */
  private static final double STRIKE_HEIGHT = 0.45;

  private static final int MOST_WAVES = 1000;

  private TextMarks() {}

  static @Nullable Look draw(Annotation mark) {
    Sketch sketch = new Sketch();
    List<double[]> quads = quads(mark);
    if (mark.is("Highlight")) {
      // One path, so that lines which overlap are no darker there.
      sketch.brush(mark.paint(COSName.C, Paint.YELLOW));
      quads.forEach(sketch::polygon);
      sketch.paint();
    } else if (mark.is("Redact")) {
      sketch.pen(Paint.RED, 1);
      quads.forEach(sketch::polygon);
      sketch.stroke();
    } else {
      quads.forEach(quad -> rule(mark, quad, sketch));
    }
    Bounds all = Bounds.NONE;
    for (double[] quad : quads) {
      all = all.union(Figures.around(quad));
    }
    return mark.is("Redact") ? sketch.fitted() : sketch.within(all);
  }

  private static void rule(Annotation mark, double[] quad, Sketch sketch) {
    double length = Sketch.distance(quad[0], quad[1], quad[2], quad[3]);
    double height = Sketch.distance(quad[0], quad[1], quad[6], quad[7]);
    double thickness = height * THICKNESS;
    sketch.in(Sketch.along(quad[0], quad[1], quad[2], quad[3]));
    sketch.pen(mark.paint(COSName.C, Paint.BLACK), thickness);
    if (mark.is("Squiggly")) {
      int steps = (int) Math.max(1, Math.min(MOST_WAVES, length / (height * WAVE)));
      sketch.move(0, thickness / 2);
      for (int step = 1; step <= steps; step++) {
        sketch.line(length * step / steps, thickness / 2 + (step % 2) * height * WAVE);
      }
    } else {
      double y = mark.is("StrikeOut") ? height * STRIKE_HEIGHT : thickness;
      sketch.path(0, y, length, y);
    }
    sketch.stroke();
  }

  /** Each counter-clockwise, from the start of its lower edge. */
  private static List<double[]> quads(Annotation mark) {
    double[] all = mark.numbers(COSName.QUADPOINTS);
    List<double[]> quads = new ArrayList<>();
    for (int at = 0; at + 8 <= all.length; at += 8) {
      quads.add(inOrder(Arrays.copyOfRange(all, at, at + 8)));
    }
    return quads.isEmpty() ? List.of(Sketch.corners(mark.rect())) : quads;
  }

  /** Acrobat writes the upper edge and then the lower; the standard goes round; some do neither. */
  private static double[] inOrder(double[] q) {
    double dx = q[2] - q[0];
    double dy = q[3] - q[1];
    boolean goesRound = dx * (q[6] - q[4]) + dy * (q[7] - q[5]) < 0;
    int start = goesRound ? 6 : 4;
    int end = goesRound ? 4 : 6;
    boolean firstEdgeIsLower = dx * (q[start + 1] - q[1]) - dy * (q[start] - q[0]) > 0;
    return firstEdgeIsLower
        ? new double[] {q[0], q[1], q[2], q[3], q[end], q[end + 1], q[start], q[start + 1]}
        : new double[] {q[start], q[start + 1], q[end], q[end + 1], q[2], q[3], q[0], q[1]};
  }
}
