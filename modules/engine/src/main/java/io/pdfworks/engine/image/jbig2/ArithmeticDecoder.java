package io.pdfworks.engine.image.jbig2;

/** The MQ coder (annex E). A context is a byte: its state, above the bit that it expects. */
final class ArithmeticDecoder {
  /** For each state, the share of the interval that the unexpected bit gets. */
  private static final int[] SHARES = {
    0x5601, 0x3401, 0x1801, 0x0ac1, 0x0521, 0x0221, 0x5601, 0x5401, 0x4801, 0x3801, 0x3001, 0x2401,
    0x1c01, 0x1601, 0x5601, 0x5401, 0x5101, 0x4801, 0x3801, 0x3401, 0x3001, 0x2801, 0x2401, 0x2201,
    0x1c01, 0x1801, 0x1601, 0x1401, 0x1201, 0x1101, 0x0ac1, 0x09c1, 0x08a1, 0x0521, 0x0441, 0x02a1,
    0x0221, 0x0141, 0x0111, 0x0085, 0x0049, 0x0025, 0x0015, 0x0009, 0x0005, 0x0001
  };

  private static final byte[] AFTER_EXPECTED = {
    1, 2, 3, 4, 5, 38, 7, 8, 9, 10, 11, 12, 13, 29, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 45
  };
  private static final byte[] AFTER_UNEXPECTED = {
    1, 6, 9, 12, 29, 33, 6, 14, 14, 14, 17, 18, 20, 21, 14, 14, 15, 16, 17, 18, 19, 19, 20, 21, 22,
    23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43
  };

  /** In a state with this share, an unexpected bit becomes the expected one. */
  private static final int EVEN_ODDS = 0x5601;

  private static final int HALF = 0x8000;

  /** For each length of a number's prefix, how many bits follow and what is added (A.2). */
  private static final int[] NUMBER_BITS = {2, 4, 6, 8, 12, 32};

  private static final int[] NUMBER_STARTS = {0, 4, 20, 84, 340, 4436};

  private final byte[] data;
  private final int end;
  private int position;
  private int interval = HALF;
  private int code;
  private int bitsLeft;

  /** Reads what is left of the input. */
  ArithmeticDecoder(Input in) {
    data = in.data;
    end = in.end;
    position = in.align();
    code = byteAt(position) << 16;
    readByte();
    code <<= 7;
    bitsLeft -= 7;
  }

  int bit(byte[] contexts, int index) {
    int context = contexts[index];
    int share = SHARES[context >> 1];
    interval -= share;
    if (code >>> 16 < share) {
      boolean expected = interval < share;
      interval = share;
      return adapt(contexts, index, expected);
    }
    code -= share << 16;
    return interval >= HALF ? context & 1 : adapt(contexts, index, interval >= share);
  }

  /** Numbers of one kind, which share their contexts. */
  NumberReader numbers() {
    byte[] contexts = new byte[512];
    return () -> number(contexts);
  }

  NumberReader symbolIds(int length) {
    byte[] contexts = new byte[1 << length];
    return () -> {
      int path = 1;
      while (path < contexts.length) {
        path = (path << 1) | bit(contexts, path);
      }
      return path - contexts.length;
    };
  }

  private int number(byte[] contexts) {
    int sign = bit(contexts, 1);
    int path = 2 | sign;
    int range = 0;
    for (; range < NUMBER_BITS.length - 1; range++) {
      path = (path << 1) | bit(contexts, path);
      if ((path & 1) == 0) {
        break;
      }
    }
    int value = 0;
    for (int i = 0; i < NUMBER_BITS[range]; i++) {
      int bit = bit(contexts, path);
      path = (((path << 1) | bit) & 0x1ff) | (path & 0x100);
      value = (value << 1) | bit;
    }
    value += NUMBER_STARTS[range];
    return sign == 0 ? value : value == 0 ? NumberReader.OUT_OF_BAND : -value;
  }

  private int adapt(byte[] contexts, int index, boolean expected) {
    int state = contexts[index] >> 1;
    int usual = contexts[index] & 1;
    int next = expected ? AFTER_EXPECTED[state] : AFTER_UNEXPECTED[state];
    boolean turns = !expected && SHARES[state] == EVEN_ODDS;
    contexts[index] = (byte) ((next << 1) | (turns ? 1 - usual : usual));
    do {
      if (bitsLeft == 0) {
        readByte();
      }
      interval <<= 1;
      code <<= 1;
      bitsLeft--;
    } while (interval < HALF);
    return expected ? usual : 1 - usual;
  }

  /** After 0xFF comes either a byte of seven bits or a marker, past which all is ones. */
  private void readByte() {
    boolean stuffed = byteAt(position) == 0xff;
    if (stuffed && byteAt(position + 1) > 0x8f) {
      code += 0xff00;
      bitsLeft = 8;
    } else {
      code += byteAt(++position) << (stuffed ? 9 : 8);
      bitsLeft = stuffed ? 7 : 8;
    }
  }

  private int byteAt(int at) {
    return at < end ? data[at] & 0xff : 0xff;
  }
}
