package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.edit.paragraphs.Paragraph;
import io.pdfworks.engine.edit.paragraphs.Piece;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.Show;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Picks the place in the content at which each piece is drawn. Programs clip line by line, and lay
 * a box behind each, so a word that changes lines is drawn with the line that it joins.
 */
final class Anchors {
  /** A box or an image, and how many glyphs were drawn before it. */
  private record Cover(Bounds bounds, int after) {}

  private final Paragraph paragraph;
  private final Bounds page;
  private final List<Cover> covers = new ArrayList<>();

  Anchors(Paragraph paragraph, Scene scene, List<Placed> placed, Bounds page) {
    this.paragraph = paragraph;
    this.page = page;
    Bounds all =
        placed.stream().map(this::onPage).reduce(paragraph.block().bounds(), Bounds::union);
    int glyphs = 0;
    for (Mark mark : scene.marks()) {
      if (mark instanceof Show show) {
        glyphs += show.glyphs().size();
      } else if (isOpaque(mark) && mark.bounds().meets(all)) {
        covers.add(new Cover(mark.bounds().intersection(mark.setting().clip()), glyphs));
      }
    }
  }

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

  /** Whether it could be seen, and a clip or something that is drawn later would now hide it. */
  boolean wouldHide(Placed placed) {
    Bounds bounds = onPage(placed).intersection(page);
    if (placed.piece().isGap() || bounds.isEmpty() || wasHidden(placed.piece())) {
      return false;
    }
    Glyph anchor = of(placed);
    Bounds clip = anchor.show().setting().clip().grown(paragraph.em() / 10);
    return !clip.union(bounds).equals(clip)
        || isCovered(anchor, bounds.grown(-Math.min(bounds.width(), bounds.height()) / 4));
  }

  /** Such text must not come to light by being drawn over the page. */
  boolean wasHidden(Piece piece) {
    Glyph glyph = piece.model();
    double x = glyph.core().centreX();
    double y = glyph.core().centreY();
    return glyph.isHidden()
        || !glyph.show().setting().clip().contains(x, y)
        || isCovered(glyph, new Bounds(x, y, x, y));
  }

  private boolean isCovered(Glyph drawnWith, Bounds area) {
    return covers.stream()
        .anyMatch(cover -> cover.after > drawnWith.index() && cover.bounds.meets(area));
  }

  private Bounds onPage(Placed placed) {
    return paragraph.frame().onPage(placed.bounds(paragraph));
  }

  private boolean isOpaque(Mark mark) {
    Setting setting = mark.setting();
    boolean paints = !(mark instanceof Shape shape) || (shape.isFilled() && isOneFigure(shape));
    boolean isRule = Math.min(mark.bounds().width(), mark.bounds().height()) < paragraph.em() / 4;
    return paints && !isRule && !setting.blends() && setting.fill().alpha() >= 1;
  }

  /** The bounds of a frame or a grid say nothing of what it covers. */
  private static boolean isOneFigure(Shape shape) {
    return shape.contour().segments().stream()
            .filter(part -> part.verb() == Contour.Verb.MOVE)
            .count()
        == 1;
  }

  private static boolean paintsAlike(Show one, Show other) {
    return one.setting().fill().equals(other.setting().fill())
        && one.setting().fill().rgb() != Paint.UNKNOWN
        && one.state().mode() == other.state().mode();
  }
}
