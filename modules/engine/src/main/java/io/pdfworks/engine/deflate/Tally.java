package io.pdfworks.engine.deflate;

import java.util.Arrays;

/** How often each symbol occurs in a block, and so what the block costs. */
final class Tally {
  private static final int LONGEST_WORD = 15;

  final int[] literals = new int[Alphabet.LITERALS_AND_LENGTHS];
  final int[] distances = new int[Alphabet.DISTANCES];
  private int extraBits;

  Tally() {
    literals[Alphabet.END_OF_BLOCK] = 1;
  }

  void count(int step, byte literal) {
    int length = Alphabet.lengthOf(step);
    if (length == 1) {
      literals[literal & 0xff]++;
    } else {
      int distance = Alphabet.distanceOf(step);
      literals[Alphabet.lengthSymbol(length)]++;
      distances[Alphabet.distanceSymbol(distance)]++;
      extraBits += Alphabet.lengthBits(length) + Alphabet.distanceBits(distance);
    }
  }

  Tally plus(Tally other) {
    Tally sum = new Tally();
    Arrays.setAll(sum.literals, symbol -> literals[symbol] + other.literals[symbol]);
    Arrays.setAll(sum.distances, symbol -> distances[symbol] + other.distances[symbol]);
    sum.extraBits = extraBits + other.extraBits;
    return sum;
  }

  HuffmanCode literalCode() {
    return HuffmanCode.forCounts(literals, LONGEST_WORD);
  }

  HuffmanCode distanceCode() {
    return HuffmanCode.forCounts(distances, LONGEST_WORD);
  }

  /** In codes made for it, with their header. */
  int bits() {
    HuffmanCode literalCode = literalCode();
    HuffmanCode distanceCode = distanceCode();
    return bitsIn(literalCode, distanceCode) + new CodeHeader(literalCode, distanceCode).bits();
  }

  int bitsIn(HuffmanCode literalCode, HuffmanCode distanceCode) {
    return literalCode.bitsFor(literals) + distanceCode.bitsFor(distances) + extraBits;
  }
}
