package io.pdfworks.engine.exposure;

import io.pdfworks.engine.redact.marking.Stretch;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.reading.Passage;
import io.pdfworks.engine.search.Alphabet;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Judges whether a piece of text says anything. */
final class Letters {
  /** What is written on a box, or left under it in place of the secret. */
  private static final List<String> PLACEHOLDERS =
      List.of("redacted", "redact", "confidential", "privileged", "withheld");

  /** A short label may be spaced out. In a longer one, "required action" must not say "redact". */
  private static final int LONGEST_SPACED_LABEL = 40;

  private Letters() {}

  /** The text without its spaces and punctuation, and with A to Z made small. */
  static String of(String text) {
    StringBuilder letters = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == Passage.UNKNOWN || Alphabet.isOfWord(c)) {
        letters.append(c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c);
      }
    }
    return letters.toString();
  }

  /** With the spaces that the stretch leaves out. The others are of its scene, and in order. */
  static String said(Stretch stretch, List<Glyph> among) {
    Comparator<Glyph> byIndex = Comparator.comparingInt(Glyph::index);
    List<Glyph> own = stretch.glyphs();
    int first = Collections.binarySearch(among, own.get(0), byIndex);
    int last = Collections.binarySearch(among, own.get(own.size() - 1), byIndex);
    return Passage.of(among.subList(first, last + 1)).text().replace("\n", "");
  }

  static boolean isTelling(String letters, int fewest) {
    boolean isUnknown = letters.chars().allMatch(c -> c == Passage.UNKNOWN);
    boolean isCrossedOut = letters.chars().allMatch(c -> c == 'x');
    // One or two glyphs of unknown meaning may well be spaces.
    return letters.length() >= (isUnknown ? 3 : fewest)
        && !isCrossedOut
        && !PLACEHOLDERS.contains(letters);
  }

  /** Whether a redaction would have this on its box: nothing, "(b)(6)", or "Withheld under…". */
  static boolean isLabel(String text) {
    String letters = of(text);
    if (letters.length() > LONGEST_SPACED_LABEL) {
      return Arrays.stream(text.split("[^A-Za-z]", -1))
          .map(Letters::of)
          .anyMatch(PLACEHOLDERS::contains);
    }
    return letters.matches("(b[1-9][a-f]?)*") || PLACEHOLDERS.stream().anyMatch(letters::contains);
  }
}
