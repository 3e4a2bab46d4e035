package io.pdfworks.engine.deflate;

/** Deflate's symbols for lengths and distances, and the extra bits that follow them. */
final class Alphabet {
  static final int SHORTEST_MATCH = 3;
  static final int LONGEST_MATCH = 258;
  static final int WINDOW = 1 << 15;
  static final int END_OF_BLOCK = 256;
  static final int LITERALS_AND_LENGTHS = 286;
  static final int DISTANCES = 30;

  private Alphabet() {}

  static int lengthSymbol(int length) {
    int bits = lengthBits(length);
    return length == LONGEST_MATCH ? 285 : 257 + 4 * bits + ((length - SHORTEST_MATCH) >> bits);
  }

  static int lengthBits(int length) {
    return length == LONGEST_MATCH
        ? 0
        : Math.max(0, 29 - Integer.numberOfLeadingZeros(length - SHORTEST_MATCH));
  }

  static int distanceSymbol(int distance) {
    int bits = distanceBits(distance);
    return 2 * bits + ((distance - 1) >> bits);
  }

  static int distanceBits(int distance) {
    return Math.max(0, 30 - Integer.numberOfLeadingZeros(distance - 1));
  }

  /** A step is a match, or with a length of 1 a literal. */
  static int step(int length, int distance) {
    return (length << 16) | distance;
  }

  static int lengthOf(int step) {
    return step >>> 16;
  }

  static int distanceOf(int step) {
    return step & 0xffff;
  }
}
