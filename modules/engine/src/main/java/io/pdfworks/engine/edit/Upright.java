package io.pdfworks.engine.edit;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.structure.PageFrame;

/**
 * A rectangle of a page as the reader sees it, however the page is turned.
 *
 * @param size in points
 * @param toPage from points, with the origin at the corner that is seen bottom left, to user space
 */
public record Upright(Size size, Matrix toPage) {
  public static Upright of(Bounds inUserSpace, PageFrame frame) {
    Bounds seen = inUserSpace.toArea().transformed(frame.toDisplay()).bounds();
    return new Upright(
        new Size(seen.width(), seen.height()),
        Matrix.translation(seen.left(), seen.bottom()).then(frame.toUserSpace()));
  }
}
