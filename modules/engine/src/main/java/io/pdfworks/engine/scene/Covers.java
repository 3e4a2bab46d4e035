package io.pdfworks.engine.scene;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.geometry.Grid;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.apache.pdfbox.cos.COSName;

/** The opaque boxes and images of a page, and the text that they are drawn over. */
public final class Covers {
  /** In points. What is thinner is a rule, and what it crosses can still be read. */
  private static final double THINNEST = 3;

  private static final List<COSName> MASKS = List.of(COSName.SMASK, COSName.MASK);

  /**
   * @param after how many glyphs were drawn before it
   */
  private record Cover(Bounds bounds, int after, boolean isBox, boolean isWhite) {}

  private final Grid<Cover> covers;
  private int lastCovered;

  public Covers(Scene scene, Bounds page) {
    covers = new Grid<>(page);
    int glyphs = 0;
    for (Mark mark : scene.marks()) {
      if (mark instanceof Show show) {
        glyphs += show.glyphs().size();
      } else if (glyphs > 0 && isOpaque(mark)) {
        Bounds bounds = mark.bounds().intersection(mark.setting().clip());
        if (Math.min(bounds.width(), bounds.height()) >= THINNEST) {
          boolean isWhite = mark instanceof Shape && mark.setting().fill().rgb() == 0xffffff;
          covers.add(new Cover(bounds, glyphs, mark instanceof Shape, isWhite), bounds);
          lastCovered = glyphs;
        }
      }
    }
  }

  /** Whether its middle is painted and can be seen: not clipped away, and under nothing. */
  public boolean shows(Glyph glyph) {
    Bounds middle = middleOf(glyph);
    return !glyph.isHidden()
        && glyph.show().setting().clip().meets(middle)
        && !lieOn(middle, glyph);
  }

  /** Not under an image, which may be the scan that its text was read from. */
  public boolean isUnderBox(Glyph glyph) {
    return glyph.index() < lastCovered && anyOn(middleOf(glyph), glyph, Cover::isBox);
  }

  /** Whether one that is drawn after the glyph reaches into the area. */
  public boolean lieOn(Bounds area, Glyph glyph) {
    return anyOn(area, glyph, _ -> true);
  }

  /** The same for those on which text might not be read. */
  public boolean lieDarkOn(Bounds area, Glyph glyph) {
    return anyOn(area, glyph, cover -> !cover.isWhite);
  }

  private boolean anyOn(Bounds area, Glyph glyph, Predicate<Cover> test) {
    return glyph.index() < lastCovered
        && covers.near(area).stream()
            .anyMatch(cover ->
                cover.after > glyph.index() && cover.bounds.meets(area) && test.test(cover));
  }

  private static Bounds middleOf(Glyph glyph) {
    Area core = glyph.core();
    return new Bounds(core.centreX(), core.centreY(), core.centreX(), core.centreY());
  }

  private static boolean isOpaque(Mark mark) {
    Setting setting = mark.setting();
    if (setting.blends()
        || setting.fill().alpha() < 1
        || !setting.clipIsExact()
        || setting.section().isInHiddenLayer()
        || mark.painting().isIngredient()) {
      return false;
    }
    if (mark instanceof PlacedImage placed) {
      Matrix place = setting.matrix();
      return place.a() * place.b() == 0
          && MASKS.stream().noneMatch(placed.image()::containsKey)
          && !placed.image().getBoolean(COSName.IMAGE_MASK, false);
    }
    return mark instanceof Shape shape
        && shape.isFilled()
        && !setting.fill().isPattern()
        && isBox(shape);
  }

  /** The bounds of a frame, a grid or a curve say nothing of what it covers. */
  private static boolean isBox(Shape shape) {
    List<Contour.Segment> parts = shape.contour().segments();
    if (parts.size() > 6) {
      return false;
    }
    Matrix place = shape.setting().matrix();
    Bounds all = shape.contour().bounds(place);
    BitSet corners = new BitSet();
    for (Contour.Segment part : parts) {
      for (int at = 0; at < part.points().length; at += 2) {
        double x = place.x(part.points()[at], part.points()[at + 1]);
        double y = place.y(part.points()[at], part.points()[at + 1]);
        if (Math.min(x - all.left(), all.right() - x) + Math.min(y - all.bottom(), all.top() - y)
            > 0.5) {
          return false;
        }
        corners.set((x - all.left() < 0.5 ? 0 : 1) + (y - all.bottom() < 0.5 ? 0 : 2));
      }
    }
    return corners.cardinality() == 4;
  }
}
