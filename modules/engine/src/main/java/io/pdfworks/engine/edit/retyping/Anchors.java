package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Covers;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Show;
import java.util.Comparator;

/**
 * Picks the place in the content at which each piece is drawn. Programs clip line by line, and lay
 * a box behind each, so a word that changes lines is drawn with the line that it joins.
 */
record Anchors(Paragraph paragraph, Covers covers, Bounds page) {
  /** The glyph at which the piece is drawn, and whose colour, clip and tags it has. */
  Glyph of(Placed placed) {
    Piece piece = placed.piece();
    int row = Math.min(placed.line(), paragraph.rows().size() - 1);
    if (row == piece.row()) {
      return piece.model();
    }
    int direction = piece.row() < row ? 1 : -1;
    return paragraph.rows().get(row).glyphs().stream()
        .filter(glyph -> paintsAlike(glyph.show(), piece.model().show()))
        .min(Comparator.comparingInt(glyph -> direction * glyph.index()))
        .orElse(piece.model());
  }

  /** Whether a clip would cut it off there, or something that is drawn later would cover it. */
  boolean wouldHide(Placed placed) {
    Bounds bounds = inkOf(placed);
    if (bounds.isEmpty()) {
      return false;
    }
    Glyph anchor = of(placed);
    Bounds clip = anchor.show().setting().clip().grown(paragraph.em() / 10);
    return !clip.union(bounds).equals(clip) || covers.lieOn(middleOf(bounds), anchor);
  }

  /** Whether it lands on a picture or a coloured box that was no background to its paragraph. */
  boolean runsIntoArt(Placed placed) {
    Bounds bounds = inkOf(placed);
    return !bounds.isEmpty() && covers.lieDarkOn(middleOf(bounds), of(placed));
  }

  private Bounds inkOf(Placed placed) {
    return placed.piece().isGap()
        ? Bounds.NONE
        : paragraph.frame().onPage(placed.bounds(paragraph)).intersection(page);
  }

  private static Bounds middleOf(Bounds bounds) {
    return bounds.grown(-Math.min(bounds.width(), bounds.height()) / 4);
  }

  private static boolean paintsAlike(Show one, Show other) {
    return one.setting().fill().equals(other.setting().fill())
        && one.setting().fill().rgb() != Paint.UNKNOWN
        && one.state().mode() == other.state().mode();
  }
}
