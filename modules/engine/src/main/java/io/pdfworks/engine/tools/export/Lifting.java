package io.pdfworks.engine.tools.export;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.rewrite.Revision;
import io.pdfworks.engine.rewrite.TextChanges;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.structure.PageFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Takes out of a page's content whatever a slide can show as a shape. What it cannot, such as
 * turned text or a picture with an arrow drawn on it, stays where it is.
 */
final class Lifting {
  /** In points: how far a rule or a picture may lie from where the analysis put it. */
  private static final double SLACK = 2.5;

  /** A glyph with its centre. */
  private record Spot(Glyph glyph, double x, double y) {
    static Spot of(Glyph glyph) {
      Area core = glyph.core();
      return new Spot(glyph, core.centreX(), core.centreY());
    }
  }

  private final Revision revision;
  private final PageFrame frame;
  private final Progress progress;
  private final TextChanges changes = new TextChanges();
  private final List<Spot> upright;

  /** In the order of painting. */
  private final List<Mark> artwork;

  private int invisibleGlyphs;

  Lifting(Revision revision, PageFrame frame, Progress progress) {
    this.revision = revision;
    this.frame = frame;
    this.progress = progress;
    upright = revision.scene().glyphs().stream().filter(this::isUpright).map(Spot::of).toList();
    artwork = new ArrayList<>(revision.scene().marks().stream().filter(Mark::isArtwork).toList());
  }

  /** Gives those of the folio's elements that were lifted. */
  List<Element> lift(Folio folio) {
    List<Element> all = new ArrayList<>(folio.body());
    all.addAll(folio.head());
    all.addAll(folio.foot());
    List<Element> lifted = new ArrayList<>();
    for (Element element : all) {
      progress.checkpoint();
      if (lifts(element, onPage(element.box()))) {
        lifted.add(element);
      }
    }
    revision.change(changes);
    return lifted;
  }

  boolean leavesNothing() {
    return artwork.isEmpty()
        && revision.scene().glyphs().stream()
            .allMatch(glyph -> changes.removes(glyph) || glyph.isSpace());
  }

  boolean leavesImages() {
    return artwork.stream().anyMatch(PlacedImage.class::isInstance);
  }

  boolean isScan() {
    return leavesImages() && 2 * invisibleGlyphs > changes.removedCount();
  }

  private boolean lifts(Element element, Bounds place) {
    return switch (element) {
      case Paragraph paragraph -> {
        boolean isLifted = liftGlyphs(place);
        if (isLifted && hasDrawnParts(paragraph)) {
          liftShapes(place, shape -> isSlight(shape.bounds(), place));
        }
        yield isLifted;
      }
      case Table _ -> {
        boolean isLifted = liftGlyphs(place);
        if (isLifted) {
          liftShapes(place, Lifting::isRuleOrFill);
        }
        yield isLifted;
      }
      case Picture picture -> picture.labels().isEmpty() && liftImage(place);
    };
  }

  private boolean liftGlyphs(Bounds place) {
    boolean isAny = false;
    for (Spot spot : upright) {
      if (place.contains(spot.x, spot.y)) {
        Glyph glyph = spot.glyph;
        invisibleGlyphs += glyph.show().isInvisible() && !changes.removes(glyph) ? 1 : 0;
        changes.remove(glyph);
        isAny = true;
      }
    }
    return isAny;
  }

  private void liftShapes(Bounds place, Predicate<Shape> belongs) {
    Bounds around = place.grown(SLACK);
    artwork.removeIf(mark -> {
      if (mark instanceof Shape shape && holds(around, shape.bounds()) && belongs.test(shape)) {
        revision.redraw(shape, new Contour(), new Contour(), shape.contour());
        return true;
      }
      return false;
    });
  }

  /** Only what was painted last in its place can move in front of the backdrop. */
  private boolean liftImage(Bounds place) {
    Bounds inner = place.grown(-SLACK);
    for (int at = artwork.size() - 1; at >= 0; at--) {
      Mark mark = artwork.get(at);
      Bounds shown = mark.bounds().intersection(mark.setting().clip());
      if (shown.meets(inner)) {
        if (mark instanceof PlacedImage image
            && holds(shown, inner)
            && holds(place.grown(SLACK), shown)) {
          revision.withdraw(image);
          artwork.remove(at);
          return true;
        }
        return false;
      }
    }
    return false;
  }

  /** Underlines and bullets may be paths, and the slide makes its own. */
  private static boolean hasDrawnParts(Paragraph paragraph) {
    return paragraph.role() == Paragraph.Role.BULLETED
        || paragraph.runs().stream()
            .anyMatch(
                run -> run.look().is(Look.Trait.UNDERLINED) || run.look().is(Look.Trait.STRUCK));
  }

  private static boolean isSlight(Bounds shape, Bounds paragraph) {
    return 4 * shape.size() < paragraph.size();
  }

  private static boolean isRuleOrFill(Shape shape) {
    return shape.contour().segments().stream().noneMatch(part -> part.verb() == Contour.Verb.CURVE);
  }

  private static boolean holds(Bounds outer, Bounds inner) {
    return outer.contains(inner.left(), inner.bottom())
        && outer.contains(inner.right(), inner.top());
  }

  private boolean isUpright(Glyph glyph) {
    Matrix shown = glyph.emSquare().then(frame.toDisplay());
    return !glyph.show().painting().isIngredient()
        && !glyph.show().state().font().isVertical()
        && shown.a() > 10 * Math.abs(shown.b());
  }

  private Bounds onPage(Box box) {
    return new Bounds(
            box.left(), frame.height() - box.bottom(), box.right(), frame.height() - box.top())
        .toArea()
        .transformed(frame.toUserSpace())
        .bounds();
  }
}
