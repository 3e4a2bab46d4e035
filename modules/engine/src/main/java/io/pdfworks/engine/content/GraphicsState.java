package io.pdfworks.engine.content;

import io.pdfworks.engine.cos.Matrix;
import org.apache.pdfbox.cos.COSDictionary;
import org.jspecify.annotations.Nullable;

/**
 * The part of the graphics state that the walker follows.
 *
 * @param matrix from the current user space to points on the page
 */
public record GraphicsState(Matrix matrix, Pen pen) {
  /** For content that is drawn at a size that cannot be known: larger than anything real. */
  public static final Matrix ANY_SIZE = Matrix.scaling(1e6, 1e6);

  /** What nested content inherits besides its place. */
  public record Pen(
      @Nullable COSDictionary font, int textMode, boolean fillsWhite, boolean strokesWhite) {
    static final Pen INITIAL = new Pen(null, 0, false, false);

    /** Its text mode is one that no content can set. */
    static final Pen IN_GLYPH = new Pen(null, 8, false, false);

    public boolean fillsText() {
      return textMode % 2 == 0;
    }

    public boolean strokesText() {
      return textMode % 4 == 1 || textMode % 4 == 2;
    }
  }

  /** Whether this is inside a glyph of a Type 3 font. */
  public boolean isInGlyph() {
    return pen.textMode == Pen.IN_GLYPH.textMode;
  }

  static GraphicsState ofGlyph() {
    return new GraphicsState(ANY_SIZE, Pen.IN_GLYPH);
  }

  static GraphicsState initial(Matrix matrix) {
    return new GraphicsState(matrix, Pen.INITIAL);
  }

  GraphicsState inside(Matrix inner) {
    return new GraphicsState(inner.then(matrix), pen);
  }

  GraphicsState withFont(@Nullable COSDictionary font) {
    return new GraphicsState(matrix, new Pen(font, pen.textMode, pen.fillsWhite, pen.strokesWhite));
  }

  GraphicsState withTextMode(int mode) {
    return new GraphicsState(matrix, new Pen(pen.font, mode & 7, pen.fillsWhite, pen.strokesWhite));
  }

  GraphicsState withColor(boolean stroking, boolean white) {
    if (white == (stroking ? pen.strokesWhite : pen.fillsWhite)) {
      return this;
    }
    return new GraphicsState(
        matrix,
        new Pen(
            pen.font,
            pen.textMode,
            stroking ? pen.fillsWhite : white,
            stroking ? white : pen.strokesWhite));
  }
}
