package io.pdfworks.engine.segment;

import java.util.function.ToIntFunction;

/**
 * How large a segment may be, and how much of it the next one repeats.
 *
 * @param counter gives the size of a text
 */
public record Room(int most, int overlap, ToIntFunction<String> counter) {
  boolean holds(String text) {
    return counter.applyAsInt(text) <= most;
  }

  boolean holdsInTwoThirds(String text) {
    return 3L * counter.applyAsInt(text) <= 2L * most;
  }

  boolean mayRepeat(String text) {
    return counter.applyAsInt(text) <= overlap;
  }
}
