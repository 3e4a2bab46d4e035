package io.pdfworks.engine.redact;

import io.pdfworks.engine.redact.marking.Coverage;
import io.pdfworks.engine.redact.marking.Hit;
import io.pdfworks.engine.redact.marking.Targets;
import io.pdfworks.engine.scene.GlyphIndex;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.reading.Passage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The text that regions remove, to be looked for wherever a file repeats its pages: in bookmarks,
 * notes, fields and properties. A line counts as a whole. A word of it, or two, count only if no
 * page goes on showing them, since what one does show is no secret.
 */
final class Echoes {
  private static final int SHORTEST_LINE = 3;
  private static final int SHORTEST_WORD = 4;
  private static final int SHORTEST_PAIR = 6;

  /** What joins a label to its value, as in {@code SSN:078-05-1120}. */
  private static final String LABEL_ENDS = ":#=;()";

  private final Set<String> lines = new LinkedHashSet<>();
  private final Set<String> words = new LinkedHashSet<>();

  private Echoes() {}

  /**
   * @param values those of the fields and notes that the regions removed
   */
  static Collection<String> of(Draft draft, List<Targets.OnPage> targets, List<String> values) {
    Echoes echoes = new Echoes();
    values.stream().filter(value -> value.length() >= SHORTEST_WORD).forEach(echoes::add);
    List<Integer> unmarked = new ArrayList<>();
    Set<String> standing = new HashSet<>();
    for (int page = 1; page <= targets.size(); page++) {
      List<Targets.Region> regions = targets.get(page - 1).regions();
      if (regions.isEmpty()) {
        unmarked.add(page);
      } else {
        standing.addAll(echoes.take(draft.sceneOf(page), regions));
      }
    }
    echoes.words.removeIf(standing::contains);
    for (int at = 0; at < unmarked.size() && !echoes.words.isEmpty(); at++) {
      wordsIn(Passage.of(draft.sceneOf(unmarked.get(at)).glyphs()).text())
          .forEach(echoes.words::remove);
    }
    echoes.lines.addAll(echoes.words);
    return echoes.lines;
  }

  /** Gives the words that the page keeps. */
  private List<String> take(Scene scene, List<Targets.Region> regions) {
    BitSet covered = new BitSet();
    for (Hit hit : Coverage.under(regions, scene, new GlyphIndex(scene.glyphs()))) {
      hit.glyphs().forEach(glyph -> covered.set(glyph.index()));
      add(Passage.of(hit.glyphs()).text());
    }
    return wordsIn(
        Passage.of(scene.glyphs().stream().filter(glyph -> !covered.get(glyph.index())).toList())
            .text());
  }

  private void add(String text) {
    for (String line : text.split("[\\n\\r\\ufffd]", -1)) {
      String bare = trimmed(line);
      if (bare.length() >= SHORTEST_LINE) {
        lines.add(bare);
      }
    }
    words.addAll(wordsIn(text));
  }

  /** With each pair of neighbours, since a name's halves may be short or common. */
  private static List<String> wordsIn(String text) {
    String small = text.toLowerCase(Locale.ROOT);
    List<String> words = new ArrayList<>(split(small, ""));
    String before = null;
    for (String word : split(small, LABEL_ENDS)) {
      words.add(word);
      if (before != null) {
        words.add(before + " " + word);
      }
      before = word;
    }
    words.removeIf(word -> word.length() < (word.indexOf(' ') < 0 ? SHORTEST_WORD : SHORTEST_PAIR));
    return words;
  }

  /** At white space, and at these too. */
  private static List<String> split(String text, String separators) {
    List<String> words = new ArrayList<>();
    for (int start = 0, end = 0; start < text.length(); start = ++end) {
      while (end < text.length()
          && !endsWord(text.charAt(end))
          && separators.indexOf(text.charAt(end)) < 0) {
        end++;
      }
      String word = trimmed(text.substring(start, end));
      if (!word.isEmpty()) {
        words.add(word);
      }
    }
    return words;
  }

  private static boolean endsWord(char c) {
    return c <= ' ' || c == '\u00a0' || c == Passage.UNKNOWN;
  }

  /** Without the spaces and ASCII punctuation at its ends. */
  private static String trimmed(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isPunctuation(text.charAt(start))) {
      start++;
    }
    while (end > start && isPunctuation(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  static boolean isPunctuation(char c) {
    return c < 0x80 && !Character.isLetterOrDigit(c);
  }
}
