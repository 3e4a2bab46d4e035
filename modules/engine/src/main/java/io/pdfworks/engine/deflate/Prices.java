package io.pdfworks.engine.deflate;

import java.util.Arrays;

/** What each literal and match is expected to cost, in sixteenths of a bit. */
final class Prices {
  private static final int BIT = 16;

  final int[] literals;
  final int[] lengths = new int[Alphabet.LONGEST_MATCH + 1];
  private final int[] distances;

  private Prices(int[] literals, int[] distances) {
    this.literals = literals;
    this.distances = distances;
    for (int length = Alphabet.SHORTEST_MATCH; length < lengths.length; length++) {
      lengths[length] = literals[Alphabet.lengthSymbol(length)] + BIT * Alphabet.lengthBits(length);
    }
  }

  static Prices after(Tally tally) {
    return new Prices(surprises(tally.literals), surprises(tally.distances));
  }

  /** A first guess, from the bytes alone. */
  static Prices guessed(byte[] data, int from, int to) {
    int[] counts = new int[Alphabet.LITERALS_AND_LENGTHS];
    for (int at = from; at < to; at++) {
      counts[data[at] & 0xff]++;
    }
    int[] literals = surprises(counts);
    Arrays.setAll(
        literals, symbol -> symbol < Alphabet.END_OF_BLOCK ? literals[symbol] + BIT : 6 * BIT);
    int[] distances = new int[Alphabet.DISTANCES];
    Arrays.fill(distances, 5 * BIT);
    return new Prices(literals, distances);
  }

  int distance(int distance) {
    return distances[Alphabet.distanceSymbol(distance)] + BIT * Alphabet.distanceBits(distance);
  }

  /** A symbol that did not occur is priced as if it had half done so. No word is under a bit. */
  private static int[] surprises(int[] counts) {
    int all = log2(2 * Arrays.stream(counts).sum() + 2);
    int[] prices = new int[counts.length];
    Arrays.setAll(prices, symbol -> Math.max(BIT, all - log2(Math.max(1, 2 * counts[symbol]))));
    return prices;
  }

  /** In sixteenths, and straight between powers of two. */
  private static int log2(int value) {
    int whole = 31 - Integer.numberOfLeadingZeros(value);
    return BIT * whole + ((BIT * value) >> whole) - BIT;
  }
}
