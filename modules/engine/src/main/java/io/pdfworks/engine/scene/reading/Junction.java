package io.pdfworks.engine.scene.reading;

import io.pdfworks.engine.scene.Baseline;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Show;

/** How one glyph follows another. */
public enum Junction {
  /** The same letter again in nearly the same place, as some programs make bold. */
  OVERPRINT,
  SAME_WORD,
  SPACE,
  /** Raised or lowered, and in another size: a footnote's mark is no part of the word before it. */
  SCRIPT,
  /** On the same line, but as far off as the next column. */
  GULF,
  OTHER_LINE;

  /** In ems. Wider than kerning, and narrower than the tightest space of justified text. */
  private static final double LEAST_SPACE = 0.16;

  private static final double LEAST_GULF = 0.8;

  private static final double LEAST_RISE = 0.12;
  private static final double LARGEST_SCRIPT = 0.9;

  /** An accent is set by going back over its letter. */
  private static final double FARTHEST_BACK = 1;

  private static final double OVERPRINT_REACH = 0.1;

  /** A superscript stays within this of its line. */
  private static final double HALF_LINE = 0.55;

  /** Lets a word follow a curve: the cosine of 30 degrees. */
  private static final double SAME_WAY = 0.86;

  /** In a shorter run, character spacing more likely stands for the space between two words. */
  private static final int FEWEST_LETTERS_SPACED_OUT = 4;

  @SuppressWarnings("ReferenceEquality")
  public static Junction between(Glyph before, Glyph after) {
    Show show = before.show();
    double em = show == after.show() ? show.em() : Math.max(show.em(), after.show().em());
    Baseline line = show.baseline();
    if (show != after.show()
        && (line.cosine(after.show().baseline()) < SAME_WAY
            || Math.abs(line.across(after.x(), after.y())) > HALF_LINE * em)) {
      return OTHER_LINE;
    }
    double step = step(before, after);
    if (Math.abs(step) < OVERPRINT_REACH * em && isOverprint(before, after)) {
      return OVERPRINT;
    }
    double gap = step - before.width();
    if (gap < -FARTHEST_BACK * em) {
      return OTHER_LINE;
    }
    if (gap <= LEAST_SPACE * em || gap - letterSpacing(show, em) <= LEAST_SPACE * em) {
      return show != after.show() && isScript(before, after, em) ? SCRIPT : SAME_WORD;
    }
    return gap > LEAST_GULF * em ? GULF : SPACE;
  }

  /** From the start of one to the start of the other, along the first one's line. */
  @SuppressWarnings("ReferenceEquality")
  public static double step(Glyph before, Glyph after) {
    Show show = before.show();
    return show == after.show()
        ? (after.pen() - before.pen()) * show.pace()
        : show.baseline().along(after.x(), after.y()) - before.start();
  }

  public static boolean isOverprint(Glyph one, Glyph other) {
    double reach = Math.min(OVERPRINT_REACH * one.show().em(), one.width() / 2);
    return Math.abs(one.x() - other.x()) < reach
        && Math.abs(one.y() - other.y()) < reach
        && (one.text() == null
            ? one.letter().code() == other.letter().code()
            : one.text().equals(other.text()));
  }

  public boolean isWithinWord() {
    return this == OVERPRINT || this == SAME_WORD;
  }

  private static boolean isScript(Glyph before, Glyph after, double em) {
    return Math.min(before.show().em(), after.show().em()) < LARGEST_SCRIPT * em
        && Math.abs(before.show().baseline().across(after.x(), after.y())) > LEAST_RISE * em;
  }

  private static double letterSpacing(Show show, double em) {
    if (show.glyphs().size() < FEWEST_LETTERS_SPACED_OUT) {
      return 0;
    }
    double spacing = show.state().characterSpace() * show.state().reach() * show.pace();
    return spacing > 0 && spacing < em ? spacing : 0;
  }
}
