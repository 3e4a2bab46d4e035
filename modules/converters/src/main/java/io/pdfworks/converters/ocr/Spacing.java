package io.pdfworks.converters.ocr;

import io.pdfworks.engine.facilities.Recognizer.Word;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which words of a line have no space before them. In the scripts of East Asia, Tesseract
 * calls every character or two a word.
 */
final class Spacing {
  private static final String NEVER_SPACED =
      "\\p{IsHan}\\p{InHiragana}\\p{InKatakana}\\p{InCJK_Symbols_And_Punctuation}\\p{InHalfwidth_And_Fullwidth_Forms}";
  private static final String SELDOM_SPACED =
      "\\p{IsHangul}\\p{IsThai}\\p{IsLao}\\p{IsKhmer}\\p{IsMyanmar}\\p{IsTibetan}";

  /** Of the two characters that meet. Full-width punctuation is often read as the narrow kind. */
  private static final Pattern JOINED =
      Pattern.compile("[%1$s][%1$s\\p{P}]|\\p{P}[%1$s]".formatted(NEVER_SPACED));

  private static final Pattern AS_SEEN = Pattern.compile("[" + NEVER_SPACED + SELDOM_SPACED + "]");

  /** In heights of the line. A wider gap parts the cells of a table. */
  private static final double WIDEST_GAP = 1.5;

  private final String line;
  private final double size;
  private @Nullable Word last;
  private int lastEnd;

  /** The line's text has a space wherever the model saw one. */
  Spacing(String line, double size) {
    this.line = line;
    this.size = size;
  }

  /** Takes the words in reading order. */
  Word next(Word word) {
    int start = line.indexOf(word.text(), lastEnd);
    boolean isAttached = last != null && isAttached(last, word, start != lastEnd);
    last = word;
    lastEnd = start < 0 ? lastEnd : start + word.text().length();
    return new Word(
        word.text(),
        isAttached,
        word.confidence(),
        word.left(),
        word.top(),
        word.right(),
        word.bottom());
  }

  private boolean isAttached(Word before, Word word, boolean sawSpace) {
    String meeting =
        Character.toString(before.text().codePointBefore(before.text().length()))
            + Character.toString(word.text().codePointAt(0));
    double gap = Math.max(word.left() - before.right(), word.top() - before.bottom());
    return gap < WIDEST_GAP * size
        && (JOINED.matcher(meeting).matches() || (!sawSpace && AS_SEEN.matcher(meeting).find()));
  }
}
