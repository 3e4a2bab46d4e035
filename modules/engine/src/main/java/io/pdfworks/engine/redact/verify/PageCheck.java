package io.pdfworks.engine.redact.verify;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.ink.Ink;
import io.pdfworks.engine.redact.marking.Coverage;
import io.pdfworks.engine.redact.marking.Hit;
import io.pdfworks.engine.redact.marking.Matches;
import io.pdfworks.engine.redact.pixels.Eraser;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Painting;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one written page by its scene. */
final class PageCheck {
  /** In user space. What was cut ends on a box's very edge, give or take its last digit. */
  private static final double EDGE = 0.05;

  /** Remaining words move by less than this, and so may come to touch a region. */
  private static final double SHIFT = 0.5;

  private final Scene scene;
  private final Expectation expected;
  private final ImageBudget budget;

  /** The form with the boxes and their labels, if it is there. */
  private final @Nullable Painting coverings;

  private final Matches matches;

  PageCheck(Scene scene, Expectation expected, ImageBudget budget) {
    this.scene = scene;
    this.expected = expected;
    this.budget = budget;
    List<Painting> paintings = scene.paintings();
    boolean isCovered = !expected.zones().boxes().isEmpty() && paintings.size() > 1;
    coverings = isCovered ? paintings.get(paintings.size() - 1) : null;
    matches = Matches.in(scene, expected.targets(), budget.progress());
  }

  /** The first place in which something is left, or null. */
  @Nullable Place fault() {
    if (!hasBoxes()) {
      return Place.BOXES;
    }
    if (Expectation.fingerprint(scene, glyph -> !isCovering(glyph.show())) != expected.glyphs()
        || !matches.hits().stream().allMatch(this::formedByChance)
        || hasTextInRegions()) {
      return Place.PAGE_TEXT;
    }
    if (expected.zones().isEmpty()) {
      return null;
    }
    if (scene.marks(PlacedImage.class).stream().anyMatch(this::showsPixels)) {
      return Place.IMAGES;
    }
    return scene.marks(Shape.class).stream().anyMatch(this::showsInk) ? Place.DRAWINGS : null;
  }

  /** Those that the user spared, or that formed by chance. */
  int excusedMatches() {
    return matches.hits().size() + matches.spared();
  }

  private boolean isCovering(Mark mark) {
    return mark.painting().equals(coverings);
  }

  private boolean hasBoxes() {
    List<Area> boxes = expected.zones().boxes();
    if (boxes.isEmpty()) {
      return true;
    }
    List<Shape> painted = scene.marks(Shape.class).stream().filter(this::isCovering).toList();
    for (int at = 0; at < boxes.size(); at++) {
      if (at >= painted.size() || !covers(painted.get(at), boxes.get(at).bounds())) {
        return false;
      }
    }
    return true;
  }

  private static boolean covers(Shape shape, Bounds box) {
    return shape.isFilled()
        && shape.setting().fill().equals(new Paint(0, 1))
        && !shape.setting().blends()
        && !shape.setting().section().isInHiddenLayer()
        && shape.bounds().grown(EDGE).union(box).equals(shape.bounds().grown(EDGE));
  }

  private boolean formedByChance(Hit hit) {
    for (Glyph glyph : hit.glyphs()) {
      Area core = glyph.core();
      if (isCovering(glyph.show())
          || expected.scars().stream().anyMatch(scar -> scar.overlaps(core))) {
        return true;
      }
    }
    return false;
  }

  private boolean hasTextInRegions() {
    if (expected.targets().regions().isEmpty()) {
      return false;
    }
    GlyphIndex index = new GlyphIndex(scene.glyphs());
    return expected.targets().regionAreas().stream()
        .flatMap(region -> Coverage.under(region.grown(-SHIFT), scene, index).stream())
        .anyMatch(glyph ->
            !isCovering(glyph.show())
                && !glyph.isSpace()
                && !glyph.show().painting().isIngredient());
  }

  private boolean showsPixels(PlacedImage placed) {
    Area whole = placed.area();
    if (expected.zones().over(placed).stream()
        .noneMatch(area -> area.grown(-EDGE).overlaps(whole))) {
      return false;
    }
    try {
      return !Eraser.isBlank(placed.image(), expected.zones().within(placed, 0), budget);
    } catch (UnreadableImageException e) {
      return true;
    }
  }

  private boolean showsInk(Shape shape) {
    boolean encloses = shape.isFilled() || shape.isClip();
    return !isCovering(shape)
        && expected.zones().within(shape, -EDGE).stream()
            .anyMatch(area -> Ink.enters(shape.contour(), encloses, area));
  }
}
