package io.pdfworks.engine.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Breaks text into lines, each as full as it can be. */
public final class Wrap {
  /**
   * Text that was measured to make its own box must fit into it, however the numbers were rounded.
   */
  private static final double SLACK = 1e-4;

  record Range(int start, int end) {}

  private final String text;
  private final double room;
  private final ToDoubleFunction<Range> width;

  private Wrap(String text, double room, ToDoubleFunction<Range> width) {
    this.text = text;
    this.room = room;
    this.width = width;
  }

  /**
   * Line breaks in the text are kept, and spaces at the end of a line are not. A word that is wider
   * than the room is cut between letters. There is always a line, if only an empty one.
   */
  public static List<String> lines(String text, double room, ToDoubleFunction<String> width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : paragraphs(text)) {
      for (Range line :
          ranges(
              paragraph,
              room,
              part -> width.applyAsDouble(paragraph.substring(part.start, part.end)))) {
        lines.add(paragraph.substring(line.start, line.end));
      }
    }
    return lines;
  }

  static List<String> paragraphs(String text) {
    return List.of(text.replace("\r\n", "\n").split("[\n\r\u000b\f\u0085\u2028\u2029]", -1));
  }

  static List<Range> ranges(String paragraph, double room, ToDoubleFunction<Range> width) {
    return new Wrap(paragraph, room, width).ranges();
  }

  private List<Range> ranges() {
    BitSet breaks = Breaks.in(text);
    int[] words = ends(breaks::get);
    int[] letters =
        ends(at -> Breaks.isBetweenLetters(text, at) && !Breaks.isSpace(text.charAt(at)));
    List<Range> lines = new ArrayList<>();
    int start = 0;
    do {
      // Letters first, so that a very long word is not measured whole for each of its lines.
      int end = letters[lastFitting(start, letters)];
      int word = indexAfter(end, words) - 1;
      end = word >= 0 && words[word] > start ? words[word] : end;
      lines.add(trimmed(start, end));
      start = end;
    } while (start < text.length());
    return lines;
  }

  private int[] ends(IntPredicate isEnd) {
    return IntStream.rangeClosed(0, text.length())
        .filter(at -> at == text.length() || (at > 0 && isEnd.test(at)))
        .toArray();
  }

  /** Takes one letter at least. It doubles its step and then halves it, and so measures little. */
  private int lastFitting(int start, int[] ends) {
    int fitting = Math.min(indexAfter(start, ends), ends.length - 1);
    int step = 32;
    while (fitting + step < ends.length && fits(start, ends[fitting + step])) {
      fitting += step;
      step *= 2;
    }
    if (fitting + step >= ends.length && fits(start, text.length())) {
      return ends.length - 1;
    }
    for (step /= 2; step > 0; step /= 2) {
      if (fitting + step < ends.length && fits(start, ends[fitting + step])) {
        fitting += step;
      }
    }
    return fitting;
  }

  private boolean fits(int start, int end) {
    return width.applyAsDouble(trimmed(start, end)) <= room + SLACK;
  }

  private Range trimmed(int start, int end) {
    int last = end;
    while (last > start && Breaks.isSpace(text.charAt(last - 1))) {
      last--;
    }
    return new Range(start, last);
  }

  private static int indexAfter(int offset, int[] ends) {
    int found = Arrays.binarySearch(ends, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
