package io.pdfworks.engine.image.fax;

import io.pdfworks.engine.image.BitInput;
import java.util.Arrays;

/** One of T.4's prefix codes, to write and to read. */
final class Codes {
  /** Runs of 1,792 to 2,560, in either colour. */
  private static final String LONG_RUNS =
      """
      00000001000 00000001100 00000001101 000000010010 000000010011 000000010100 000000010101
      000000010110 000000010111 000000011100 000000011101 000000011110 000000011111
      """;

  /** Runs of 0 to 63, then multiples of 64. */
  static final Codes WHITE =
      new Codes(
          """
          00110101 000111 0111 1000 1011 1100 1110 1111 10011 10100 00111 01000 001000 000011
          110100 110101 101010 101011 0100111 0001100 0001000 0010111 0000011 0000100 0101000
          0101011 0010011 0100100 0011000 00000010 00000011 00011010 00011011 00010010 00010011
          00010100 00010101 00010110 00010111 00101000 00101001 00101010 00101011 00101100
          00101101 00000100 00000101 00001010 00001011 01010010 01010011 01010100 01010101
          00100100 00100101 01011000 01011001 01011010 01011011 01001010 01001011 00110010
          00110011 00110100
          11011 10010 010111 0110111 00110110 00110111 01100100 01100101 01101000 01100111
          011001100 011001101 011010010 011010011 011010100 011010101 011010110 011010111
          011011000 011011001 011011010 011011011 010011000 010011001 010011010 011000 010011011
          """
              + LONG_RUNS);

  static final Codes BLACK =
      new Codes(
          """
          0000110111 010 11 10 011 0011 0010 00011 000101 000100 0000100 0000101 0000111 00000100
          00000111 000011000 0000010111 0000011000 0000001000 00001100111 00001101000 00001101100
          00000110111 00000101000 00000010111 00000011000 000011001010 000011001011 000011001100
          000011001101 000001101000 000001101001 000001101010 000001101011 000011010010
          000011010011 000011010100 000011010101 000011010110 000011010111 000001101100
          000001101101 000011011010 000011011011 000001010100 000001010101 000001010110
          000001010111 000001100100 000001100101 000001010010 000001010011 000000100100
          000000110111 000000111000 000000100111 000000101000 000001011000 000001011001
          000000101011 000000101100 000001011010 000001100110 000001100111
          0000001111 000011001000 000011001001 000001011011 000000110011 000000110100 000000110101
          0000001101100 0000001101101 0000001001010 0000001001011 0000001001100 0000001001101
          0000001110010 0000001110011 0000001110100 0000001110101 0000001110110 0000001110111
          0000001010010 0000001010011 0000001010100 0000001010101 0000001011010 0000001011011
          0000001100100 0000001100101
          """
              + LONG_RUNS);

  /** An edge from three pixels left to three right of the one above it; pass; horizontal. */
  static final Codes MODES = new Codes("0000010 000010 010 1 011 000011 0000011 0001 001");

  static final int VERTICAL = 3;
  static final int PASS = 7;
  static final int HORIZONTAL = 8;
  static final int INVALID = -1;

  /** A run this long or longer starts with the code for a multiple of it. */
  static final int RUN_UNIT = 64;

  static final int END_OF_BLOCK = 0x001001;
  static final int END_OF_BLOCK_BITS = 24;

  private static final int LONGEST = 13;

  private final int[] bits;
  private final int[] lengths;
  private final byte[] symbolsByPrefix = new byte[1 << LONGEST];

  private Codes(String spelled) {
    String[] words = spelled.replace('\n', ' ').trim().split(" ", -1);
    bits = new int[words.length];
    lengths = new int[words.length];
    Arrays.fill(symbolsByPrefix, (byte) INVALID);
    for (int symbol = 0; symbol < words.length; symbol++) {
      bits[symbol] = Integer.parseInt(words[symbol], 2);
      lengths[symbol] = words[symbol].length();
      int spare = LONGEST - lengths[symbol];
      Arrays.fill(
          symbolsByPrefix, bits[symbol] << spare, (bits[symbol] + 1) << spare, (byte) symbol);
    }
  }

  /** Even places in a row's list of edges end white runs. */
  static Codes ofRun(int edgeIndex) {
    return (edgeIndex & 1) == 0 ? WHITE : BLACK;
  }

  int bits(int symbol) {
    return bits[symbol];
  }

  int length(int symbol) {
    return lengths[symbol];
  }

  int read(BitInput in) {
    int symbol = symbolsByPrefix[in.peek(LONGEST)];
    if (symbol != INVALID) {
      in.skip(lengths[symbol]);
    }
    return symbol;
  }
}
