package io.pdfworks.engine.transcript;

import io.pdfworks.engine.scene.layout.Block;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.scene.layout.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Decides whether a hyphen at the end of a line belongs to its word. The only dictionary is the
 * document itself: "well-known" keeps its hyphen if it has one elsewhere.
 */
public final class Hyphenation {
  private static final int MOST_WORDS = 200_000;

  /** Before these, a hyphen stands for a part that was left out: "pre- and post-war". */
  private static final List<String> CONJUNCTIONS = List.of("and", "or", "und", "oder", "och");

  /** English words that start with these nearly all have a hyphen there. */
  private static final List<String> COMPOUNDING = List.of("non", "self", "third", "well", "quasi");

  private static final int SHORTEST_OWN_WORD = 4;

  private final Set<String> known = new HashSet<>();

  /** Whether the word that ends a line goes on with the one that starts the next. */
  public static boolean isBroken(String end, String start) {
    int last = end.length() - 1;
    return last > 0
        && isHyphen(end.charAt(last))
        && isInWord(end.charAt(last - 1))
        && !start.isEmpty()
        && isInWord(start.charAt(0))
        && !CONJUNCTIONS.contains(start);
  }

  /** Whether a space stands between the word that ends a line and the one that starts the next. */
  public static boolean needsSpace(String end, String start) {
    if (end.isEmpty() || start.isEmpty()) {
      return false;
    }
    char last = end.charAt(end.length() - 1);
    return !(Scripts.hasNoSpaces(last) && Scripts.hasNoSpaces(start.charAt(0)))
        && !Scripts.isWide(last)
        && !(end.length() > 1 && "—–/".indexOf(last) >= 0);
  }

  /** Not for the two parts of a broken word. */
  public void learn(String word) {
    if (known.size() < MOST_WORDS) {
      known.add(bare(word));
    }
  }

  /** Notes its words, but for the parts of broken ones. */
  public void learn(Block block) {
    String before = "";
    for (Line line : block.lines()) {
      for (Word word : line.words()) {
        String text = word.text();
        if (!text.endsWith("-") && !isBroken(before, text)) {
          learn(text);
        }
        before = text;
      }
    }
  }

  /** The two parts of a broken word as one. */
  public String mend(String end, String start) {
    String head = end.substring(0, end.length() - 1);
    return keepsHyphen(head, start) ? end + start : head + start;
  }

  private boolean keepsHyphen(String head, String tail) {
    if (known.contains(bare(head + tail))) {
      return false;
    }
    char before = head.charAt(head.length() - 1);
    char after = tail.charAt(0);
    if (known.contains(bare(head + "-" + tail))
        || Scripts.isDigit(before)
        || Scripts.isDigit(after)
        || Scripts.isCapital(before) != Scripts.isCapital(after)) {
      return head.length() > 1 || !Scripts.isCapital(before) || !Scripts.isCapital(after);
    }
    return COMPOUNDING.contains(bare(head)) || (isOwnWord(head) && isOwnWord(tail));
  }

  private boolean isOwnWord(String part) {
    String word = bare(part);
    return word.length() >= SHORTEST_OWN_WORD && known.contains(word);
  }

  /** Without the punctuation around it, and without the capital that starts a sentence. */
  private static String bare(String word) {
    int start = 0;
    int end = word.length();
    while (start < end && !isInWord(word.charAt(start))) {
      start++;
    }
    while (end > start && !isInWord(word.charAt(end - 1))) {
      end--;
    }
    String bare = word.substring(start, end).replace('\u2010', '-');
    boolean isCapital = !bare.isEmpty() && bare.charAt(0) >= 'A' && bare.charAt(0) <= 'Z';
    return isCapital ? (char) (bare.charAt(0) | 0x20) + bare.substring(1) : bare;
  }

  private static boolean isHyphen(char c) {
    return c == '-' || c == '\u2010';
  }

  private static boolean isInWord(char c) {
    return Scripts.isLetter(c) || Scripts.isDigit(c);
  }
}
