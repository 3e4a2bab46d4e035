package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.scene.Glyph;
import java.util.Objects;
import org.apache.pdfbox.cos.COSName;

/** Tells the glyphs that stand for a blank or a box from those of words. */
final class Signs {
  private static final String UNDERSCORES = "_＿";
  private static final String DOTS = ".…·．";
  private static final String SQUARES = "☐□◻▢⬜❏❐❑❒";
  private static final String CIRCLES = "○◯⚪❍";

  // Word takes its boxes from Wingdings, whose codes a file seldom maps to their meaning.
  private static final String WINGDINGS_SQUARES = "opqr\u00a8";
  private static final String WINGDINGS_CIRCLES = "m\u00a1";
  private static final String WINGDINGS_2_SQUARES = "\u00a3*";

  private Signs() {}

  static Phrase.Kind kindOf(Glyph glyph) {
    String text = Objects.requireNonNullElse(glyph.text(), "");
    char sign = text.length() == 1 ? text.charAt(0) : 'x';
    String font = Text.of(glyph.show().state().font().dictionary().getItem(COSName.BASE_FONT));
    if (font.contains("Wingdings") && (sign < 0x100 || sign >> 8 == 0xf0)) {
      return ofWingdings(sign & 0xff, font.replaceAll("[- ]", "").contains("Wingdings2"));
    }
    if (UNDERSCORES.indexOf(sign) >= 0) {
      return Phrase.Kind.UNDERSCORES;
    }
    return DOTS.indexOf(sign) >= 0 ? Phrase.Kind.DOTS : among(sign, SQUARES, CIRCLES);
  }

  /** Whether most of its letters are Hebrew or Arabic. */
  static boolean readFromTheRight(String text) {
    return text.chars()
            .filter(Names::isLetter)
            .map(letter -> letter >= 0x590 && letter < 0x900 ? 1 : -1)
            .sum()
        > 0;
  }

  private static Phrase.Kind ofWingdings(int code, boolean isSecondFont) {
    return isSecondFont
        ? among(code, WINGDINGS_2_SQUARES, "")
        : among(code, WINGDINGS_SQUARES, WINGDINGS_CIRCLES);
  }

  private static Phrase.Kind among(int sign, String squares, String circles) {
    if (squares.indexOf(sign) >= 0) {
      return Phrase.Kind.SQUARE;
    }
    return circles.indexOf(sign) >= 0 ? Phrase.Kind.CIRCLE : Phrase.Kind.WORDS;
  }
}
