package io.pdfworks.engine.segment;

import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.search.Alphabet;
import java.util.Set;

/** Tells where a sentence starts. */
final class Sentences {
  private static final String STOPS = ".!?…؟۔।॥։";
  private static final String WIDE_STOPS = "。！？｡";
  private static final String CLOSERS = ")]\"'”“’»«*_~」』）";

  /** Those that a capital or a number often follows. Initials and the like need no entry. */
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          "Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mme", "Sr", "Sra", "No", "no", "Nr", "Fig", "fig",
          "Abb", "Art", "art", "Abs", "Sec", "Vol", "vol", "Eq", "pp", "vs", "cf", "ca", "al",
          "approx", "bzw", "vgl", "ggf", "inkl", "Jan", "Feb", "Aug", "Sept", "Oct", "Nov", "Dec");

  private Sentences() {}

  static boolean startsAt(String text, int place) {
    if (Scripts.isSmall(text.charAt(place))) {
      return false;
    }
    int gap = place;
    while (gap > 0 && Alphabet.isBlank(text.charAt(gap - 1))) {
      gap--;
    }
    int end = beforeFootnoteMark(text, gap);
    while (end > 0 && CLOSERS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    char stop = end == 0 ? ' ' : text.charAt(end - 1);
    if (WIDE_STOPS.indexOf(stop) >= 0) {
      return gap < place || (CLOSERS + WIDE_STOPS + "[").indexOf(text.charAt(place)) < 0;
    }
    return gap < place && STOPS.indexOf(stop) >= 0 && (stop != '.' || endsWithWord(text, end - 1));
  }

  private static int beforeFootnoteMark(String text, int end) {
    int digits = end - 1;
    while (digits > 0 && Scripts.isDigit(text.charAt(digits - 1))) {
      digits--;
    }
    return text.startsWith("]", end - 1) && text.startsWith("[^", digits - 2) ? digits - 2 : end;
  }

  /** As against an abbreviation, an initial, or the number of an item. */
  private static boolean endsWithWord(String text, int end) {
    int start = end;
    while (start > 0 && Alphabet.isOfWord(text.charAt(start - 1))) {
      start--;
    }
    String word = text.substring(start, end);
    if (!word.isEmpty() && Scripts.isDigit(word.charAt(0))) {
      while (start > 0 && text.charAt(start - 1) == ' ') {
        start--;
      }
      return start > 0 && text.charAt(start - 1) != '\n';
    }
    return word.length() != 1 && !ABBREVIATIONS.contains(word);
  }
}
