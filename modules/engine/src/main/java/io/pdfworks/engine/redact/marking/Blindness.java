package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.reading.Junction;
import io.pdfworks.engine.structure.PageFrame;
import java.util.List;

/** Why a search cannot see all that a page says. */
public enum Blindness {
  NONE,
  /** A scan, or text that was turned into outlines. */
  PICTURE,
  UNREADABLE_TEXT;

  /**
   * Fewer in a row are symbols, such as bullets or parts of a formula, unless a word holds them.
   */
  private static final int FEWEST_UNKNOWN_IN_A_WORD = 4;

  /** A scan that fills its page may carry this much text, as a stamp or a footer. */
  private static final int MOST_GLYPHS_ON_A_SCAN = 1000;

  private static final double SHARE_OF_A_SCAN = 0.6;

  /** A smaller picture makes the page one only if it has no more than a title and a caption. */
  private static final int MOST_GLYPHS_OF_A_CAPTION = 300;

  private static final double SHARE_OF_AN_EXHIBIT = 0.2;

  /** Invisible text this near to a page's edge is a stamp, and not what was read from the scan. */
  private static final double MARGIN = 0.07;

  /** About two lines of outlined text. */
  private static final int FEWEST_CURVES_OF_TEXT = 600;

  public static Blindness of(Scene scene, PageFrame frame) {
    if (hasUnknownWord(scene.glyphs())) {
      return UNREADABLE_TEXT;
    }
    Bounds page = Bounds.of(frame.visible());
    Bounds body = page.grown(-MARGIN * Math.min(page.width(), page.height()));
    int seen = 0;
    for (int at = 0; at < scene.glyphs().size() && seen <= MOST_GLYPHS_ON_A_SCAN; at++) {
      Glyph glyph = scene.glyphs().get(at);
      if (glyph.show().isInvisible() && body.contains(glyph.x(), glyph.y())) {
        return NONE;
      }
      seen += isKnown(glyph) && !glyph.isSpace() ? 1 : 0;
    }
    if (seen <= MOST_GLYPHS_ON_A_SCAN && isPicture(scene, page, seen)) {
      return PICTURE;
    }
    return seen > 0 || scene.glyphs().stream().allMatch(Blindness::isKnown)
        ? NONE
        : UNREADABLE_TEXT;
  }

  private static boolean hasUnknownWord(List<Glyph> glyphs) {
    for (int at = 0, inARow = 0; at < glyphs.size(); at++) {
      if (!isKnown(glyphs.get(at))) {
        if (++inARow >= FEWEST_UNKNOWN_IN_A_WORD) {
          return true;
        }
      } else if (inARow > 0) {
        if (at > inARow
            && isInsideWord(glyphs.get(at - inARow - 1), glyphs.get(at - 1), glyphs.get(at))) {
          return true;
        }
        inARow = 0;
      }
    }
    return false;
  }

  /** As a ligature is that its font does not explain. */
  private static boolean isInsideWord(Glyph before, Glyph unknown, Glyph after) {
    return isLetter(before)
        && isLetter(after)
        && before.show().state().font().equals(unknown.show().state().font())
        && Junction.between(unknown, after).isWithinWord();
  }

  private static boolean isLetter(Glyph glyph) {
    String text = glyph.text();
    return text != null && !text.isEmpty() && text.charAt(0) >= 'A';
  }

  private static boolean isKnown(Glyph glyph) {
    return glyph.isReadable() || glyph.show().setting().section().replaced() != null;
  }

  private static boolean isPicture(Scene scene, Bounds page, int glyphs) {
    double share = 0;
    long curves = 0;
    for (Mark mark : scene.marks()) {
      if (mark instanceof PlacedImage) {
        share += mark.bounds().intersection(page).size() / page.size();
      } else if (mark instanceof Shape shape && (shape.isFilled() || glyphs == 0)) {
        curves +=
            shape.contour().segments().stream().filter(s -> s.verb() == Contour.Verb.CURVE).count();
      }
    }
    if (glyphs == 0) {
      return share > 0 || curves > 0;
    }
    return glyphs > MOST_GLYPHS_OF_A_CAPTION
        ? share >= SHARE_OF_A_SCAN
        : share >= SHARE_OF_AN_EXHIBIT || curves >= FEWEST_CURVES_OF_TEXT;
  }
}
