package io.pdfworks.engine.deflate;

import io.pdfworks.engine.cos.Bytes;
import java.util.Arrays;

/**
 * For each position of a stretch, the nearest match of every length. Earlier positions are kept in
 * binary trees, sorted by the bytes that follow them.
 */
final class Matches {
  private static final int DEEPEST_SEARCH = 32;

  /** A match this long is taken as it is, and what lies inside it is hardly looked at. */
  private static final int LONG_ENOUGH = 160;

  private static final int INDEXED_AT_END_OF_LONG_MATCH = 8;

  private final byte[] data;
  private final int size;
  private final int hashShift;

  /** Both hold a position plus one, so that 0 is none. */
  private final int[] roots;

  private final int[] children;

  /**
   * Those of position {@code from + i} are {@code steps[firsts[i]]} up to {@code firsts[i + 1]}.
   */
  final int[] firsts;

  int[] steps;
  int from;
  private int count;

  Matches(Bytes input, int longestStretch) {
    data = input.array();
    size = input.size();
    int bits = Math.min(16, 33 - Integer.numberOfLeadingZeros(size));
    hashShift = 32 - bits;
    roots = new int[1 << bits];
    children = new int[2 * Math.min(size, Alphabet.WINDOW)];
    firsts = new int[Math.min(size, longestStretch) + 1];
    steps = new int[firsts.length + DEEPEST_SEARCH];
  }

  /** Stretches must follow one another. */
  void find(int start, int end) {
    from = start;
    count = 0;
    for (int at = start; at < end; ) {
      if (count + DEEPEST_SEARCH > steps.length) {
        steps = Arrays.copyOf(steps, 2 * steps.length);
      }
      firsts[at - start] = count;
      int longest = insert(at);
      int next = longest >= LONG_ENOUGH ? Math.min(end, at + longest) : at + 1;
      for (at++; at < next; at++) {
        int before = count;
        firsts[at - start] = before;
        if (next - at <= INDEXED_AT_END_OF_LONG_MATCH && count + DEEPEST_SEARCH <= steps.length) {
          insert(at);
          count = before;
        }
      }
    }
    firsts[end - start] = count;
  }

  /** Makes the position the root of its tree, and notes ever longer matches on the way down. */
  private int insert(int at) {
    int most = Math.min(Alphabet.LONGEST_MATCH, size - at);
    if (most < Alphabet.SHORTEST_MATCH) {
      return 0;
    }
    int three = ((data[at] & 0xff) << 16) | ((data[at + 1] & 0xff) << 8) | (data[at + 2] & 0xff);
    int hash = (three * 0x9e3779b1) >>> hashShift;
    int other = roots[hash] - 1;
    roots[hash] = at + 1;
    int lesser = slot(at);
    int greater = lesser + 1;
    int sharedWithLesser = 0;
    int sharedWithGreater = 0;
    int longest = Alphabet.SHORTEST_MATCH - 1;
    for (int depth = 0;
        other >= 0 && at - other < Alphabet.WINDOW && depth < DEEPEST_SEARCH;
        depth++) {
      int length = Math.min(sharedWithLesser, sharedWithGreater);
      while (length < most && data[other + length] == data[at + length]) {
        length++;
      }
      if (length > longest) {
        longest = length;
        steps[count++] = Alphabet.step(length, at - other);
      }
      int node = slot(other);
      if (length == most) {
        children[lesser] = children[node];
        children[greater] = children[node + 1];
        return longest;
      }
      if (data[other + length] < data[at + length]) {
        children[lesser] = other + 1;
        lesser = node + 1;
        sharedWithLesser = length;
        other = children[lesser] - 1;
      } else {
        children[greater] = other + 1;
        greater = node;
        sharedWithGreater = length;
        other = children[greater] - 1;
      }
    }
    children[lesser] = 0;
    children[greater] = 0;
    return longest;
  }

  private static int slot(int position) {
    return 2 * (position & (Alphabet.WINDOW - 1));
  }
}
