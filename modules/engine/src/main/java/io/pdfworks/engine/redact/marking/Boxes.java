package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lays a box over removed text. A box that fitted would give away the text's width, so it grows
 * into the blank space round it, to a whole number of ems where nothing is in the way.
 */
final class Boxes {
  /** In ems, as are all below. */
  private static final double MARGIN = 0.25;

  /** Left between a box and the next word, where there is a space to take it from. */
  private static final double CLEARANCE = 0.06;

  private static final double LEAST_SPACE = 0.15;

  /** However tight the lines, a box reaches this high, and over a scan this low. */
  private static final double ASCENDER = 0.74;

  private static final double DESCENDER = 0.22;

  /** A region whose edge is this near to the text's was fitted to it. */
  private static final double SNUG = 0.3;

  private final GlyphIndex glyphs;
  private final TextChanges changes;
  private final Grid<Bounds> drawings;

  Boxes(Scene scene, Bounds page, GlyphIndex glyphs, TextChanges changes) {
    drawings = new Grid<>(page);
    this.glyphs = glyphs;
    this.changes = changes;
    for (Mark mark : scene.marks()) {
      boolean draws =
          mark instanceof PlacedImage
              || (mark instanceof Shape shape && (shape.isFilled() || shape.isStroked()));
      if (draws && !mark.painting().isIngredient()) {
        drawings.add(mark.bounds(), mark.bounds());
      }
    }
  }

  Area around(Stretch stretch) {
    return stretch.fromLine(widened(stretch));
  }

  /** The region, with each end that was fitted to the text moved out. Null if it is askew to it. */
  @Nullable Area loosened(Area region, Stretch stretch) {
    Bounds drawn = stretch.onLine(region);
    if (drawn.size() > 1.001 * region.bounds().size() || stretch.show().painting().isIngredient()) {
      return null;
    }
    Bounds text = stretch.bounds();
    Bounds wide = widened(stretch);
    double snug = SNUG * stretch.em();
    boolean fitsLeft = Math.abs(drawn.left() - text.left()) < snug;
    boolean fitsRight = Math.abs(drawn.right() - text.right()) < snug;
    return stretch.fromLine(
        new Bounds(
            fitsLeft ? Math.min(drawn.left(), wide.left()) : drawn.left(),
            drawn.bottom(),
            fitsRight ? Math.max(drawn.right(), wide.right()) : drawn.right(),
            drawn.top()));
  }

  private Bounds widened(Stretch stretch) {
    Bounds text = stretch.bounds();
    double em = Math.max(stretch.em(), Spacing.GRID);
    double left = Math.floor((text.left() - MARGIN * em) / Spacing.GRID) * Spacing.GRID;
    double right = left + Math.ceil((text.right() - left) / em + MARGIN) * em;
    Bounds box = new Bounds(left, text.bottom(), right, text.top());
    Bounds reach = stretch.fromLine(box).bounds();
    List<Glyph> others =
        glyphs.near(reach).stream().filter(g -> !changes.removes(g) && !g.isSpace()).toList();
    for (Glyph glyph : others) {
      Bounds core = stretch.onLine(glyph.core());
      double shift = stretch.sharesLineWith(glyph) ? changes.shiftOf(glyph) : 0;
      box =
          beside(
              box,
              stretch,
              new Bounds(core.left() + shift, core.bottom(), core.right() + shift, core.top()),
              SNUG * em);
    }
    for (Bounds drawing : drawings.near(reach)) {
      box = drawing.meets(reach) ? beside(box, stretch, stretch.onLine(drawing.toArea()), 0) : box;
    }
    for (Glyph glyph : others) {
      box = between(box, stretch, glyph);
    }
    return box;
  }

  /** Stops the box short of something that stands at one end of the text. */
  private static Bounds beside(Bounds box, Stretch stretch, Bounds other, double overlap) {
    Bounds text = stretch.bounds();
    double em = stretch.em();
    if (other.top() <= 0 || other.bottom() >= ASCENDER * em) {
      return box;
    }
    double middle = (other.left() + other.right()) / 2;
    double left = box.left();
    double right = box.right();
    if (middle < text.left() && other.right() <= text.left() + overlap) {
      left = Math.max(left, other.right() + clearance(text.left() - other.right(), em));
    } else if (middle > text.right() && other.left() >= text.right() - overlap) {
      right = Math.min(right, other.left() - clearance(other.left() - text.right(), em));
    }
    return left < right ? new Bounds(left, box.bottom(), right, box.top()) : box;
  }

  /** Keeps the box off the lines above and below. */
  private static Bounds between(Bounds box, Stretch stretch, Glyph glyph) {
    Bounds other = stretch.onLine(glyph.area());
    if (stretch.sharesLineWith(glyph)
        || !other.meets(box)
        || !stretch.show().baseline().isParallelTo(glyph.show().baseline())) {
      return box;
    }
    double em = stretch.em();
    double height = stretch.heightOf(glyph);
    if (height > 0) {
      double top = Math.min(box.top(), Math.max(other.bottom(), ASCENDER * em));
      return new Bounds(box.left(), box.bottom(), box.right(), top);
    }
    double lowest = stretch.show().isInvisible() ? -DESCENDER * em : 0;
    double bottom = Math.max(box.bottom(), Math.min(height + ASCENDER * glyph.show().em(), lowest));
    return new Bounds(box.left(), bottom, box.right(), box.top());
  }

  private static double clearance(double gap, double em) {
    return gap > LEAST_SPACE * em ? CLEARANCE * em : 0;
  }
}
