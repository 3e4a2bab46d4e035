package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the text that says what a place is for. */
final class Labels {
  /** As far as a tab stop puts a blank from its label. */
  static final double REACH = 220;

  private final Print print;

  Labels(Print print) {
    this.print = print;
  }

  /** The nearest words on the box's line, to its left. */
  Optional<Phrase> before(Bounds box, double reach) {
    return wordsBefore(box, reach).findFirst();
  }

  /** The same, but passing over line numbers and currency signs. */
  Optional<Phrase> wordingBefore(Bounds box, double reach) {
    return wordsBefore(box, reach).filter(Labels::isWording).findFirst();
  }

  /** The nearest words on the box's line, to its right. */
  Optional<Phrase> after(Bounds box, double reach) {
    return words(band(box, box.right(), box.right() + reach))
        .filter(phrase -> phrase.box().left() > box.right() - 3)
        .min(Comparator.comparingDouble(phrase -> phrase.box().left()));
  }

  /** The nearest words that lie over the box. */
  Optional<Phrase> above(Bounds box, double reach) {
    return words(new Bounds(box.left(), box.top(), box.right(), box.top() + reach))
        .filter(Phrase::hasLetters)
        .min(
            Comparator.comparingInt((Phrase phrase) -> (int) (phrase.box().bottom() / 3))
                .thenComparingDouble(phrase -> phrase.box().left()));
  }

  /** A few words close under the box and no wider than it, as "Date" is under its line. */
  Optional<Phrase> caption(Bounds box) {
    return words(new Bounds(box.left(), box.bottom() - 9, box.right(), box.bottom() - 1))
        .filter(phrase -> phrase.box().top() < box.bottom() + 1)
        .min(Comparator.comparingDouble(phrase -> phrase.box().left()))
        .filter(phrase ->
            phrase.hasLetters() && !startsWithDigit(phrase.text()) && phrase.text().length() <= 50)
        .filter(phrase ->
            phrase.box().left() > box.left() - 6 && phrase.box().right() < box.right() + 6);
  }

  /** For a place that is known to be a field: whatever names it best, or nothing. */
  String nearest(Bounds box) {
    return wordingBefore(box, 30)
        .or(() -> wordingBefore(box, REACH).filter(Phrase::isPrompt))
        .or(() -> closerOf(above(box, 9), caption(box), box))
        .or(() -> wordingBefore(box, 2.5 * REACH))
        .or(() -> caption(box))
        .or(() -> above(box, 30))
        .map(Phrase::text)
        .orElse("");
  }

  /** Between boxes that are stacked, a label belongs to the one that it is closer to. */
  private static Optional<Phrase> closerOf(
      Optional<Phrase> above, Optional<Phrase> below, Bounds box) {
    return above.map(upper ->
        below
            .filter(
                lower -> box.bottom() - lower.box().top() < upper.box().bottom() - box.top() - 0.5)
            .orElse(upper));
  }

  static boolean startsWithDigit(String text) {
    return !text.isEmpty() && text.charAt(0) >= '0' && text.charAt(0) <= '9';
  }

  /** Not "7b" or "(a)". One Chinese character is a word. */
  static boolean isWording(Phrase phrase) {
    return phrase
            .text()
            .chars()
            .filter(Names::isLetter)
            .map(letter -> letter > 0x2e80 ? 2 : 1)
            .sum()
        >= 2;
  }

  private Stream<Phrase> wordsBefore(Bounds box, double reach) {
    return words(band(box, box.left() - reach, box.left()))
        .filter(phrase -> phrase.box().right() < box.left() + 4)
        .sorted(Comparator.comparingDouble(phrase -> -phrase.box().right()));
  }

  private Stream<Phrase> words(Bounds box) {
    return print.within(box).stream().filter(phrase -> phrase.kind() == Phrase.Kind.WORDS);
  }

  /** A single line's text lies low in its box, and a tall box has its label anywhere beside it. */
  private static Bounds band(Bounds box, double left, double right) {
    double top =
        box.height() > Spot.LINE_HEIGHT + 1 ? box.top() - 3 : box.bottom() + 0.6 * box.height();
    return new Bounds(left, box.bottom() + Math.min(3, box.height() / 3), right, top);
  }
}
