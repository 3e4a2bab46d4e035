package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.text.Font;
import io.pdfworks.engine.text.TextLine;
import io.pdfworks.engine.text.Typesetter;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Ink, lines and chains of lines. */
final class Lines {
  private static final double CAPTION_SIZE = 9;

  private Lines() {}

  static @Nullable Look ink(Annotation ink) {
    Sketch sketch = new Sketch().penOf(ink).roundEnds();
    for (COSBase stroke : Cos.items(ink.dictionary().getItem(COSName.INKLIST))) {
      double[] points = Annotation.numbersOf(stroke);
      sketch.path(points);
      if (points.length == 2) {
        sketch.line(points[0], points[1]);
      }
    }
    return sketch.stroke().fitted();
  }

  static @Nullable Look polyline(Annotation line) {
    double[] points = line.numbers(COSName.VERTICES);
    if (points.length < 4) {
      return null;
    }
    Sketch sketch = new Sketch().penOf(line).path(points).stroke();
    LineEndings.draw(line, line.paint(COSName.C, Paint.BLACK), points, sketch);
    return sketch.fitted();
  }

  static @Nullable Look line(Annotation line, Typesetter typesetter, String param) {
    double[] ends = line.numbers(COSName.L);
    if (ends.length < 4) {
      return null;
    }
    double length = Sketch.distance(ends[0], ends[1], ends[2], ends[3]);
    double leader = line.dictionary().getFloat(COSName.LL, 0);
    Matrix axes =
        Matrix.translation(0, leader).then(Sketch.along(ends[0], ends[1], ends[2], ends[3]));
    Paint paint = line.paint(COSName.C, Paint.BLACK);
    Sketch sketch = new Sketch().penOf(line).in(axes);
    if (leader != 0) {
      double side = leader > 0 ? 1 : -1;
      double from = side * line.dictionary().getFloat(COSName.LLO, 0) - leader;
      double to = side * line.dictionary().getFloat(COSName.LLE, 0);
      sketch.path(0, from, 0, to).path(length, from, length, to).stroke();
    }
    double gap =
        line.dictionary().getBoolean(COSName.CAP, false)
            ? caption(line, typesetter, length, sketch.brush(paint), param)
            : 0;
    if (gap > 0) {
      sketch.path(0, 0, (length - gap) / 2, 0).path((length + gap) / 2, 0, length, 0);
    } else {
      sketch.path(0, 0, length, 0);
    }
    double[] drawn = {axes.x(0, 0), axes.y(0, 0), axes.x(length, 0), axes.y(length, 0)};
    LineEndings.draw(line, paint, drawn, sketch.stroke());
    return sketch.fitted();
  }

  /** Gives how much of the line it takes the place of. */
  private static double caption(
      Annotation line, Typesetter typesetter, double length, Sketch sketch, String param) {
    TextLine text = typesetter.set(line.text(), Font.PLAIN, param);
    double[] offset = Arrays.copyOf(line.numbers(COSName.CO), 2);
    double gap = (text.width() + 1) * CAPTION_SIZE;
    boolean isInline =
        gap < length && !Text.of(line.dictionary().getItem(COSName.CP)).equals("Top");
    double baseline = isInline ? -CAPTION_SIZE / 3 : CAPTION_SIZE / 3 + line.lineWidth();
    sketch.text(typesetter, text, CAPTION_SIZE, length / 2 + offset[0], baseline + offset[1]);
    return isInline && text.width() > 0 && offset[0] == 0 && offset[1] == 0 ? gap : 0;
  }
}
