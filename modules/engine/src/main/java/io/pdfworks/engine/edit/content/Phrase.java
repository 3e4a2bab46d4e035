package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.paragraphs.Writing;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * What find and replace looks for. Unlike redaction's search, it takes no liberties with accents.
 */
final class Phrase {
  /** Keyboards give the first of each pair, and word processors print the second. */
  private static final String PLAIN = "''\"\"--  ";

  private static final String TYPOGRAPHIC = "‘’“”\u2010\u2011\u00a0\n";

  record Match(int start, int end) {}

  private final boolean matchCase;
  private final boolean wholeWord;
  private final String wanted;

  Phrase(String typed, boolean matchCase, boolean wholeWord) {
    this.matchCase = matchCase;
    this.wholeWord = wholeWord;
    wanted = folded(typed).replaceAll(" +", " ");
  }

  /** A quick test that holds wherever the lines of the text turn out to end. */
  boolean mayBeIn(String text) {
    return lettersOf(folded(text)).contains(lettersOf(wanted));
  }

  boolean isIn(String text) {
    return !matchesIn(text, List.of()).isEmpty();
  }

  /**
   * @param splitWords words of the text as they were split between lines, such as {@code
   *     non-exclusive}. The text has them without the hyphen, which may have been their own.
   */
  List<Match> matchesIn(String text, List<String> splitWords) {
    String haystack = folded(text);
    BitSet splits = new BitSet();
    for (String split : splitWords) {
      int hyphen = split.indexOf('-');
      String whole = split.substring(0, hyphen) + split.substring(hyphen + 1);
      for (int at = text.indexOf(whole); at >= 0; at = text.indexOf(whole, at + 1)) {
        splits.set(at + hyphen);
      }
    }
    List<Match> matches = new ArrayList<>();
    for (int start = 0; start < text.length(); start++) {
      int end = endOfMatch(haystack, start, splits);
      if (end > start && !(wholeWord && (joins(text, start) || joins(text, end)))) {
        matches.add(new Match(start, end));
        start = end - 1;
      }
    }
    return matches;
  }

  /** Gives the start if there is none. */
  private int endOfMatch(String haystack, int start, BitSet splits) {
    int at = start;
    for (int next = 0; next < wanted.length(); next++) {
      if (at < haystack.length() && haystack.charAt(at) == wanted.charAt(next)) {
        at++;
      } else if (wanted.charAt(next) != '-' || !splits.get(at)) {
        return start;
      }
    }
    return at;
  }

  private String folded(String text) {
    char[] folded = text.toCharArray();
    for (int at = 0; at < folded.length; at++) {
      int pair = TYPOGRAPHIC.indexOf(folded[at]);
      char plain = pair < 0 ? folded[at] : PLAIN.charAt(pair);
      folded[at] = matchCase ? plain : Character.toLowerCase(plain);
    }
    return new String(folded);
  }

  private static String lettersOf(String text) {
    StringBuilder letters = new StringBuilder();
    text.chars().filter(Writing::isInWord).forEach(c -> letters.append((char) c));
    return letters.toString();
  }

  private static boolean joins(String text, int offset) {
    return isInWord(text, offset - 1) && isInWord(text, offset);
  }

  /** The marks in 1,000.00 are part of it. */
  private static boolean isInWord(String text, int at) {
    if (at < 0 || at >= text.length()) {
      return false;
    }
    return Writing.isInWord(text.charAt(at))
        || (".,".indexOf(text.charAt(at)) >= 0
            && at > 0
            && at + 1 < text.length()
            && Scripts.isDigit(text.charAt(at - 1))
            && Scripts.isDigit(text.charAt(at + 1)));
  }
}
