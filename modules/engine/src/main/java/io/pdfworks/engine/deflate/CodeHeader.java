package io.pdfworks.engine.deflate;

import java.util.Arrays;

/** How a block states its two codes: their lengths, in runs, in a third code. */
final class CodeHeader {
  private static final int[] ORDER = {
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15
  };
  private static final int REPEAT = 16;
  private static final int FEW_ZEROS = 17;
  private static final int MANY_ZEROS = 18;
  private static final int[] EXTRA_BITS = {2, 3, 7};

  private final int literals;
  private final int distances;
  private final int[] symbols = new int[Alphabet.LITERALS_AND_LENGTHS + Alphabet.DISTANCES];
  private final int[] extras = new int[symbols.length];
  private final int[] counts = new int[ORDER.length];
  private final HuffmanCode code;
  private int size;
  private int stated = ORDER.length;

  CodeHeader(HuffmanCode literalCode, HuffmanCode distanceCode) {
    literals = withoutFinalZeros(literalCode.lengths);
    distances = withoutFinalZeros(distanceCode.lengths);
    int[] lengths = Arrays.copyOf(literalCode.lengths, literals + distances);
    System.arraycopy(distanceCode.lengths, 0, lengths, literals, distances);
    for (int at = 0, end = 0; at < lengths.length; at = end) {
      while (end < lengths.length && lengths[end] == lengths[at]) {
        end++;
      }
      addRun(lengths[at], end - at);
    }
    code = HuffmanCode.forCounts(counts, 7);
    while (stated > 4 && code.lengths[ORDER[stated - 1]] == 0) {
      stated--;
    }
  }

  int bits() {
    int extra = 0;
    for (int kind = 0; kind < EXTRA_BITS.length; kind++) {
      extra += counts[REPEAT + kind] * EXTRA_BITS[kind];
    }
    return 14 + 3 * stated + code.bitsFor(counts) + extra;
  }

  void writeTo(BitWriter out) {
    out.write(literals - 257, 5);
    out.write(distances - 1, 5);
    out.write(stated - 4, 4);
    for (int at = 0; at < stated; at++) {
      out.write(code.lengths[ORDER[at]], 3);
    }
    int[] words = code.words();
    for (int at = 0; at < size; at++) {
      out.write(words[symbols[at]], code.lengths[symbols[at]]);
      out.write(extras[at], symbols[at] < REPEAT ? 0 : EXTRA_BITS[symbols[at] - REPEAT]);
    }
  }

  private void addRun(int length, int run) {
    int left = run;
    if (length > 0) {
      add(length, 0);
      left--;
    }
    while (left >= 3) {
      int taken = Math.min(left, length > 0 ? 6 : 138);
      add(length > 0 ? REPEAT : taken > 10 ? MANY_ZEROS : FEW_ZEROS, taken - (taken > 10 ? 11 : 3));
      left -= taken;
    }
    for (; left > 0; left--) {
      add(length, 0);
    }
  }

  private void add(int symbol, int extra) {
    symbols[size] = symbol;
    extras[size++] = extra;
    counts[symbol]++;
  }

  private static int withoutFinalZeros(int[] lengths) {
    int count = lengths.length;
    while (lengths[count - 1] == 0) {
      count--;
    }
    return count;
  }
}
