package io.pdfworks.engine.search;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Folded text that knows where each of its chars came from. White space is never two chars long.
 */
final class Folded {
  /** A hyphen that may be no part of the word: a soft one, or one that ends a line. */
  static final char BREAK = '\u00ad';

  /** An apostrophe, or else an accent that belongs over the letter beside it. */
  static final char TICK = '\u00b4';

  private final String source;
  private final char[] chars;
  private final int[] starts;
  private final int[] ends;
  private final int length;
  private @Nullable List<Folded> readings;

  private Folded(Builder built) {
    source = built.source;
    chars = built.chars;
    starts = built.starts;
    ends = built.ends;
    length = built.length;
  }

  static boolean isBlank(char c) {
    return c == ' ' || c == '\n';
  }

  /** What a doubtful char is if it is taken as printed. */
  static char printed(char c) {
    return c == BREAK ? '-' : c == TICK ? '\'' : c;
  }

  int length() {
    return length;
  }

  /** Beyond either end there is a barrier. */
  char at(int index) {
    return index >= 0 && index < length ? chars[index] : Query.BARRIER;
  }

  /** As much of the range as there is, on one line. */
  String slice(int from, int to) {
    int start = Math.max(0, from);
    return new String(chars, start, Math.min(length, to) - start).replace('\n', ' ');
  }

  boolean wasCapital(int index) {
    char original = source.charAt(starts[index]);
    return original >= 'A' && original <= 'Z';
  }

  /** Whether a word can begin or end just before this char. */
  boolean isBoundary(int index) {
    return !continuesWord(index - 1) || !continuesWord(index);
  }

  /** Whether it is a letter or digit of a script that puts spaces between words. */
  boolean continuesWord(int index) {
    char c = at(index);
    return Alphabet.isOfWord(c)
        && !Alphabet.isUnspaced(c)
        && !Alphabet.isRaised(source.charAt(starts[index]));
  }

  Match match(int from, int to, Needle needle) {
    return new Match(starts[from], ends[to - 1], needle);
  }

  /**
   * The ways to read it, none with a doubtful char: as printed, with hyphenation undone, and with
   * the lines joined at a hyphen that stays.
   */
  List<Folded> readings() {
    if (readings == null) {
      boolean isDoubtful = false;
      for (int at = 0; at < length && !isDoubtful; at++) {
        isDoubtful = chars[at] == BREAK || chars[at] == TICK;
      }
      readings =
          isDoubtful
              ? List.of(reading(true, false), reading(false, true), reading(true, true))
              : List.of(this);
    }
    return readings;
  }

  private Folded reading(boolean keepsDoubtful, boolean joinsLines) {
    Builder reading = new Builder(source);
    for (int at = 0; at < length; at++) {
      char c = chars[at];
      boolean isDropped =
          c == '\n' ? joinsLines && at(at - 1) == BREAK : !keepsDoubtful && printed(c) != c;
      if (!isDropped) {
        reading.append(printed(c), starts[at], ends[at]);
      }
    }
    return reading.build();
  }

  /** Takes each char with the range of the source that it stands for. */
  static final class Builder {
    private final String source;
    private char[] chars;
    private int[] starts;
    private int[] ends;
    private int length;

    Builder(String source) {
      this.source = source;
      chars = new char[source.length()];
      starts = new int[chars.length];
      ends = new int[chars.length];
    }

    void add(char c, int start, int end) {
      if (!isBlank(c) || length == 0 || !isBlank(chars[length - 1])) {
        append(c, start, end);
      } else if (c == '\n') {
        chars[length - 1] = c;
      }
      if (c == '\n' && length > 1 && chars[length - 2] == '-') {
        chars[length - 2] = BREAK;
      }
    }

    /** A mark joins the char before it, whether it changes that or is folded away. */
    void addComposing(String spelling, int start, int end) {
      if (length > 0 && spelling.isEmpty() && Alphabet.isDiacritic(source.charAt(end - 1))) {
        ends[length - 1] = end;
      }
      for (int at = 0; at < spelling.length(); at++) {
        char c = spelling.charAt(at);
        String pair =
            length > 0 && Alphabet.isComposing(c)
                ? Normalizer.normalize("" + chars[length - 1] + c, Normalizer.Form.NFC)
                : "";
        if (pair.length() == 1) {
          chars[length - 1] = pair.charAt(0);
          ends[length - 1] = end;
        } else {
          add(c, start, end);
        }
      }
    }

    Folded build() {
      return new Folded(this);
    }

    private void append(char c, int start, int end) {
      if (length == chars.length) {
        int room = length + length / 2 + 1;
        chars = Arrays.copyOf(chars, room);
        starts = Arrays.copyOf(starts, room);
        ends = Arrays.copyOf(ends, room);
      }
      chars[length] = c;
      starts[length] = start;
      ends[length++] = end;
    }
  }
}
