package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.geometry.Bounds;
import org.apache.pdfbox.cos.COSName;

/** What stands for a note, an attached file, a sound or an insertion. */
final class Icons {
  /** The icons are drawn on a grid of this size, which is also their size in most viewers. */
  private static final double GRID = 20;

  private static final Paint OUTLINE = Paint.of(0.2);

  private Icons() {}

  /** Viewers that make up a note's icon hang it from the corner, however large the rectangle. */
  static void giveUsualSize(Annotation annotation) {
    if (annotation.is("Text")) {
      Bounds rect = annotation.rect();
      annotation.setRect(
          new Bounds(rect.left(), rect.top() - GRID, rect.left() + GRID, rect.top()));
    }
  }

  static Look draw(Annotation icon) {
    Bounds rect = icon.innerRect();
    double scale = Math.min(rect.width(), rect.height()) / GRID;
    Sketch sketch =
        new Sketch()
            .in(Matrix.scaling(1 / GRID, 1 / GRID).then(rect.toArea().fromUnit()))
            .roundEnds();
    if (icon.is("Caret")) {
      sketch.brush(icon.paint(COSName.C, Paint.BLACK)).move(0, 0);
      sketch.curve(10, 0, 10, 10, 10, 20).curve(10, 10, 10, 0, 20, 0).close().paint();
      return sketch.within(icon.rect());
    }
    Paint paint = icon.paint(COSName.C, Paint.YELLOW);
    sketch.pen(OUTLINE, scale).brush(paint.isVisible() ? paint : Paint.WHITE);
    switch (icon.subtype()) {
      case "FileAttachment" -> sheet(sketch);
      case "Sound" -> speaker(sketch);
      default -> note(Text.of(icon.dictionary().getItem(COSName.NAME)), sketch);
    }
    return sketch.within(icon.rect());
  }

  private static void note(String name, Sketch sketch) {
    switch (name) {
      case "Check", "Checkmark" -> sketch.polygon(1, 9, 4, 12, 7, 8, 16, 19, 19, 16, 7, 1).paint();
      case "Circle" -> sketch.ellipse(new Bounds(0.5, 0.5, 19.5, 19.5)).paint();
      case "Cross" -> sketch.path(2, 2, 18, 18).path(2, 18, 18, 2).stroke();
      case "Insert" -> sketch.polygon(0.5, 0.5, 19.5, 0.5, 10, 19.5).paint();
      default -> bubble(sketch);
    }
  }

  private static void bubble(Sketch sketch) {
    sketch.polygon(0.5, 19.5, 19.5, 19.5, 19.5, 5, 9.5, 5, 4.5, 0.5, 4.5, 5, 0.5, 5).paint();
    sketch.path(4.5, 14.5, 15.5, 14.5).path(4.5, 10, 12, 10).stroke();
  }

  private static void sheet(Sketch sketch) {
    sketch.polygon(3, 0.5, 17, 0.5, 17, 14, 11.5, 19.5, 3, 19.5).paint();
    sketch.path(11.5, 19.5, 11.5, 14, 17, 14).stroke();
  }

  private static void speaker(Sketch sketch) {
    sketch.polygon(1, 7, 6, 7, 12, 2, 12, 18, 6, 13, 1, 13).paint();
    sketch.move(15, 5).curve(19, 8, 19, 12, 15, 15).stroke();
  }
}
