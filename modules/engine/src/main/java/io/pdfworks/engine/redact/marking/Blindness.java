package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.structure.PageFrame;

/** Why a search cannot see all that a page says. */
public enum Blindness {
  NONE,
  /** A scan, or text that was turned into outlines. */
  PICTURE,
  UNREADABLE_TEXT;

  /** Fewer in a row are symbols, such as bullets or parts of a formula. */
  private static final int FEWEST_UNKNOWN_IN_A_WORD = 4;

  /** A scan may carry this much text as a stamp, a header or a caption. */
  private static final int MOST_GLYPHS_OF_A_STAMP = 300;

  private static final double SHARE_OF_A_SCAN = 0.4;

  /** About two lines of outlined text. */
  private static final int FEWEST_CURVES_OF_TEXT = 600;

  public static Blindness of(Scene scene, PageFrame frame) {
    int seen = 0;
    int recognised = 0;
    int unknownInARow = 0;
    boolean hasUnknownWord = false;
    for (Glyph glyph : scene.glyphs()) {
      boolean isUnknown =
          !glyph.isReadable() && glyph.show().setting().section().replaced() == null;
      unknownInARow = isUnknown ? unknownInARow + 1 : 0;
      hasUnknownWord |= unknownInARow >= FEWEST_UNKNOWN_IN_A_WORD;
      if (seen <= MOST_GLYPHS_OF_A_STAMP && !isUnknown && !glyph.isSpace()) {
        seen++;
        recognised += glyph.show().isInvisible() ? 1 : 0;
      }
    }
    if (hasUnknownWord || (seen == 0 && unknownInARow > 0)) {
      return UNREADABLE_TEXT;
    }
    boolean hasLittleText = recognised == 0 && seen <= MOST_GLYPHS_OF_A_STAMP;
    return hasLittleText && isPicture(scene, Bounds.of(frame.visible()), seen == 0)
        ? PICTURE
        : NONE;
  }

  private static boolean isPicture(Scene scene, Bounds page, boolean hasNoText) {
    double pictured = 0;
    long curves = 0;
    for (Mark mark : scene.marks()) {
      if (mark instanceof PlacedImage) {
        pictured += mark.bounds().intersection(page).size();
      } else if (mark instanceof Shape shape && (shape.isFilled() || hasNoText)) {
        curves +=
            shape.contour().segments().stream().filter(s -> s.verb() == Contour.Verb.CURVE).count();
      }
    }
    return hasNoText
        ? pictured > 0 || curves > 0
        : pictured >= SHARE_OF_A_SCAN * page.size() || curves >= FEWEST_CURVES_OF_TEXT;
  }
}
