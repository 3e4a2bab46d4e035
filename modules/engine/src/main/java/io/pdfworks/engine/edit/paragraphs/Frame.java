package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;

/**
 * The space in which a paragraph is upright and runs along x. All of its measures are in it.
 *
 * @param degrees how far it is turned in user space, counter-clockwise, to the nearest quarter
 */
public record Frame(Matrix toPage, Matrix fromPage, int degrees) {
  static Frame of(Show show) {
    double x = show.baseline().directionX();
    double y = show.baseline().directionY();
    int up = show.up();
    int degrees = Math.abs(x) >= Math.abs(y) ? (x > 0 ? 0 : 180) : (y > 0 ? 90 : 270);
    // Adding zero turns -0 into 0, so that equal frames are equal.
    return new Frame(
        new Matrix(x + 0.0, y + 0.0, -y * up + 0.0, x * up + 0.0, 0, 0),
        new Matrix(x + 0.0, -y * up + 0.0, y + 0.0, x * up + 0.0, 0, 0),
        degrees);
  }

  public double along(Glyph glyph) {
    return fromPage.x(glyph.x(), glyph.y());
  }

  public double across(Glyph glyph) {
    return fromPage.y(glyph.x(), glyph.y());
  }

  public Bounds of(Bounds onPage) {
    return onPage.toArea().transformed(fromPage).bounds();
  }

  public Bounds onPage(Bounds own) {
    return own.toArea().transformed(toPage).bounds();
  }

  /** A move within this frame, as one on the page. */
  public Matrix onPage(Matrix move) {
    return fromPage.then(move).then(toPage);
  }
}
