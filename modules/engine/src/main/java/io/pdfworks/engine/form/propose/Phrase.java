package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/**
 * Words that stand together on a line, or a run of signs that is no word.
 *
 * @param box from the baseline to the height of a capital
 * @param isAlone whether its paragraph has no other line
 */
record Phrase(Kind kind, Bounds box, double em, String text, boolean isAlone) {
  enum Kind {
    WORDS,
    UNDERSCORES,
    DOTS,
    SQUARE,
    CIRCLE
  }

  static Bounds around(List<Phrase> phrases) {
    return phrases.stream().map(Phrase::box).reduce(Bounds.NONE, Bounds::union);
  }

  boolean hasLetters() {
    return kind == Kind.WORDS && text.chars().anyMatch(Names::isLetter);
  }

  /** As in "Name:", "Why?" and "$". */
  boolean isPrompt() {
    return kind == Kind.WORDS
        && !text.isEmpty()
        && ":：?？$€£¥#▶".indexOf(text.charAt(text.length() - 1)) >= 0;
  }

  /** As captions in and under boxes are. */
  boolean isSmall() {
    return em <= 9.5;
  }

  /** What stands before an amount that is yet to be entered. */
  boolean isSign() {
    return text.length() == 1 && "$€£¥+=-–−".contains(text);
  }

  Phrase joined(Phrase next, String between) {
    return new Phrase(
        kind, box.union(next.box), Math.max(em, next.em), text + between + next.text, isAlone);
  }
}
