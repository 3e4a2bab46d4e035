package io.pdfworks.engine.ocr;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.facilities.Recognizer.Word;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.structure.PageFrame;

/**
 * Where the things of a reading lie. Layer space is the scan turned upright, in points from its
 * centre, with y growing upwards.
 *
 * @param scale the points in one pixel
 * @param toPage from layer space to the page's user space
 */
record Placement(double scale, Matrix toPage) {
  /** The size is that of the scan, which shows that part of display space. */
  static Placement of(PageFrame frame, Bounds shown, int width, int height, double degrees) {
    double scale = shown.width() / width;
    Area area = shown.toArea();
    return new Placement(
        scale,
        Matrix.rotation(degrees)
            .then(Matrix.scaling(1, shown.height() / height / scale))
            .then(Matrix.translation(area.centreX(), area.centreY()))
            .then(frame.toUserSpace()));
  }

  Area inLayer(Word word) {
    // In a scan, y grows downwards.
    return new Bounds(word.left(), /* bottom= */ word.top(), word.right(), /* top= */ word.bottom())
        .toArea()
        .transformed(Matrix.scaling(scale, -scale));
  }

  Area onPage(Word word) {
    return inLayer(word).transformed(toPage);
  }
}
