package io.pdfworks.engine.image.webp;

import java.util.Arrays;

/** A canonical Huffman code of lossless WebP. */
final class PrefixCode {
  private static final int LONGEST = 15;
  private static final int TABLE_BITS = 8;
  private static final int[] LENGTH_ORDER = {
    17, 18, 0, 1, 2, 3, 4, 5, 16, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
  };

  /** How many codes there are of each length. */
  private final int[] counts = new int[LONGEST + 1];

  /** In the order of their codes. */
  private final short[] symbols;

  /** For the next few bits, the symbol and below it the length; -1 where the code is longer. */
  private final int[] table;

  private final int tableBits;

  private PrefixCode(byte[] lengths) {
    int longest = 0;
    for (byte length : lengths) {
      counts[length]++;
      longest = Math.max(longest, length);
    }
    symbols = new short[lengths.length - counts[0]];
    int[] next = new int[LONGEST + 2];
    int room = 1;
    for (int length = 1; length <= LONGEST; length++) {
      next[length + 1] = next[length] + counts[length];
      room = 2 * room - counts[length];
    }
    if (room != 0 && symbols.length != 1) {
      throw Lossless.damaged();
    }
    for (int symbol = 0; symbol < lengths.length; symbol++) {
      if (lengths[symbol] > 0) {
        symbols[next[lengths[symbol]]++] = (short) symbol;
      }
    }
    // A symbol that is alone takes no bits.
    tableBits = symbols.length == 1 ? 0 : Math.min(longest, TABLE_BITS);
    table = new int[1 << tableBits];
    for (int bits = 0; bits < table.length; bits++) {
      table[bits] = symbols.length == 1 ? symbols[0] << 4 : find(bits, tableBits);
    }
  }

  static PrefixCode read(LowBits in, int alphabet) {
    byte[] lengths = new byte[alphabet];
    if (in.flag()) {
      int count = in.read(1) + 1;
      for (int at = 0; at < count; at++) {
        int symbol = in.read(at > 0 || in.flag() ? 8 : 1);
        if (symbol < alphabet) {
          lengths[symbol] = 1;
        }
      }
    } else {
      byte[] lengthsOfLengths = new byte[LENGTH_ORDER.length];
      for (int at = 0, count = in.read(4) + 4; at < count; at++) {
        lengthsOfLengths[LENGTH_ORDER[at]] = (byte) in.read(3);
      }
      readLengths(in, new PrefixCode(lengthsOfLengths), lengths);
    }
    return new PrefixCode(lengths);
  }

  int next(LowBits in) {
    int entry = table[in.peek(tableBits)];
    if (entry < 0) {
      entry = find(in.peek(LONGEST), LONGEST);
    }
    in.skip(entry & 15);
    return entry >> 4;
  }

  private int find(int bits, int most) {
    int rank = 0;
    int shorter = 0;
    for (int length = 1; length <= most; length++) {
      rank = 2 * rank + ((bits >> (length - 1)) & 1);
      if (rank < counts[length]) {
        return symbols[shorter + rank] << 4 | length;
      }
      rank -= counts[length];
      shorter += counts[length];
    }
    return -1;
  }

  private static void readLengths(LowBits in, PrefixCode code, byte[] lengths) {
    int tokens = in.flag() ? 2 + in.read(2 + 2 * in.read(3)) : lengths.length;
    int lastLength = 8;
    for (int at = 0; at < lengths.length && tokens > 0; tokens--) {
      int token = code.next(in);
      int repeats =
          switch (token) {
            case 16 -> 3 + in.read(2);
            case 17 -> 3 + in.read(3);
            case 18 -> 11 + in.read(7);
            default -> 1;
          };
      if (at + repeats > lengths.length) {
        throw Lossless.damaged();
      }
      lastLength = token > 0 && token < 16 ? token : lastLength;
      Arrays.fill(lengths, at, at + repeats, (byte) (token == 0 || token > 16 ? 0 : lastLength));
      at += repeats;
    }
  }
}
