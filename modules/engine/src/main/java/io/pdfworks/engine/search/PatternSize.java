package io.pdfworks.engine.search;

import io.pdfworks.engine.ToolException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Adds up how large a pattern becomes once its counts are written out, before RE2 tries that. */
final class PatternSize {
  /** Time grows with it, and RE2 recurses about as deep. */
  private static final int MOST_STEPS = 4000;

  private static final int DEEPEST = 50;

  private final Needle needle;
  private final Deque<Long> groupStarts = new ArrayDeque<>();
  private long total;
  private long last;

  PatternSize(Needle needle) {
    this.needle = needle;
  }

  void add(int steps) {
    last = steps;
    grow(steps);
  }

  void open() {
    groupStarts.push(total);
    if (groupStarts.size() > DEEPEST) {
      throw tooLarge();
    }
    grow(1);
  }

  void close() {
    last = groupStarts.isEmpty() ? 0 : total - groupStarts.pop();
  }

  /** Of the last thing. Each copy that may be left out costs a step more. */
  void repeat(int least, int most) {
    long extra = last * Math.max(0, most - 1) + Math.max(0, most - least);
    last += extra;
    grow(extra);
  }

  private void grow(long steps) {
    total += steps;
    if (total > MOST_STEPS) {
      throw tooLarge();
    }
  }

  private ToolException tooLarge() {
    return needle.refusal(
        "is too large once its counts are multiplied out. Use smaller counts and fewer nested"
            + " groups, or split it into several patterns.");
  }
}
