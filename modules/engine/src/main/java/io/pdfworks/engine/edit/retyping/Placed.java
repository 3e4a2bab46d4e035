package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.geometry.Bounds;

/**
 * A piece where it is to stand.
 *
 * @param move takes the piece, or a new one from where its model stands, to that place; in the
 *     paragraph's frame
 */
record Placed(Piece piece, int line, Matrix move) {
  double start() {
    return move.x(piece.start(), 0);
  }

  double end() {
    return move.x(piece.start() + piece.width(), 0);
  }

  /** From a little below its baseline to the height of a capital, in the paragraph's frame. */
  Bounds bounds(Paragraph paragraph) {
    double baseline = paragraph.frame().across(piece.model());
    double em = piece.model().show().em();
    return new Bounds(
        start(), move.y(0, baseline - em / 10), end(), move.y(0, baseline + 0.7 * em));
  }
}
