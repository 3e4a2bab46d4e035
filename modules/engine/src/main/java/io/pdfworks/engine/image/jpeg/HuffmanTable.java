package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.cos.Bytes;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** A Huffman code, laid out for reading. An entry is a code's length above its symbol's 8 bits. */
final class HuffmanTable {
  static final int LONGEST = 16;
  static final int QUICK_BITS = 10;

  /** The examples of T.81, annex K: counts by length, then symbols. */
  private static final HuffmanTable[] EXAMPLES = {
    spelled("00010501010101010100000000000000", "000102030405060708090a0b"),
    spelled("00030101010101010101010000000000", "000102030405060708090a0b"),
    spelled(
        "0002010303020403050504040000017d",
        "01020300041105122131410613516107227114328191a1082342b1c11552d1f02433627282"),
    spelled(
        "00020102040403040705040400010277",
        "000102031104052131061241510761711322328108144291a1b1c109233352f0156272d10a162434e125f1")
  };

  /** The entry for each pattern of the next bits; 0 where the code is longer. */
  final short[] quick = new short[1 << QUICK_BITS];

  private final byte[] symbols;

  /** For each length, the first code that is not in use, and a code's distance to its symbol. */
  private final int[] limits = new int[LONGEST + 1];

  private final int[] offsets = new int[LONGEST + 1];

  HuffmanTable(byte[] counts, byte[] symbols) {
    this.symbols = symbols;
    for (int length = 1, code = 0, index = 0; length <= LONGEST; length++, code <<= 1) {
      offsets[length] = index - code;
      limits[length] = code + (counts[length - 1] & 0xff);
      if (limits[length] > 1 << length) {
        throw Segment.damaged();
      }
      for (int spare = QUICK_BITS - length; code < limits[length]; code++, index++) {
        if (spare >= 0) {
          short entry = (short) ((length << 8) | (symbols[index] & 0xff));
          Arrays.fill(quick, code << spare, (code + 1) << spare, entry);
        }
      }
    }
  }

  static HuffmanTable example(boolean ac, boolean chroma) {
    return EXAMPLES[(ac ? 2 : 0) + (chroma ? 1 : 0)];
  }

  /** The entry for a code that {@link #quick} lacks, from the next 16 bits. */
  int slow(int bits) {
    for (int length = QUICK_BITS + 1; length <= LONGEST; length++) {
      int code = bits >> (LONGEST - length);
      if (code < limits[length]) {
        return (length << 8) | (symbols[code + offsets[length]] & 0xff);
      }
    }
    return 0;
  }

  /** The symbols that are not spelled out have the longest codes, in their own order. */
  private static HuffmanTable spelled(String counts, String firstSymbols) {
    Set<Integer> order = new LinkedHashSet<>();
    for (byte symbol : fromHex(firstSymbols)) {
      order.add(symbol & 0xff);
    }
    for (int run = 0; run < 16; run++) {
      for (int size = 1; size <= 10; size++) {
        order.add((run << 4) | size);
      }
    }
    Bytes symbols = new Bytes(order.size());
    order.forEach(symbols::write);
    return new HuffmanTable(fromHex(counts), symbols.array());
  }

  private static byte[] fromHex(String hex) {
    byte[] bytes = new byte[hex.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(hex.substring(2 * i, 2 * i + 2), 16);
    }
    return bytes;
  }
}
