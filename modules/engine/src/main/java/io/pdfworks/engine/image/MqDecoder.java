package io.pdfworks.engine.image;

/**
 * The arithmetic coder of JBIG2 and JPEG 2000. A context is a byte: its state, above the bit that
 * it expects.
 */
public class MqDecoder {
  /** The state that learns nothing. */
  public static final int UNIFORM = 46;

  /** For each state, the share of the interval that the unexpected bit gets. */
  private static final int[] SHARES = {
    0x5601, 0x3401, 0x1801, 0x0ac1, 0x0521, 0x0221, 0x5601, 0x5401, 0x4801, 0x3801, 0x3001, 0x2401,
    0x1c01, 0x1601, 0x5601, 0x5401, 0x5101, 0x4801, 0x3801, 0x3401, 0x3001, 0x2801, 0x2401, 0x2201,
    0x1c01, 0x1801, 0x1601, 0x1401, 0x1201, 0x1101, 0x0ac1, 0x09c1, 0x08a1, 0x0521, 0x0441, 0x02a1,
    0x0221, 0x0141, 0x0111, 0x0085, 0x0049, 0x0025, 0x0015, 0x0009, 0x0005, 0x0001, 0x5601
  };

  private static final byte[] AFTER_EXPECTED = {
    1, 2, 3, 4, 5, 38, 7, 8, 9, 10, 11, 12, 13, 29, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
    27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 45, 46
  };
  private static final byte[] AFTER_UNEXPECTED = {
    1, 6, 9, 12, 29, 33, 6, 14, 14, 14, 17, 18, 20, 21, 14, 14, 15, 16, 17, 18, 19, 19, 20, 21, 22,
    23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 46
  };

  /** In a state with this share, an unexpected bit becomes the expected one. */
  private static final int EVEN_ODDS = 0x5601;

  private static final int HALF = 0x8000;

  private final byte[] data;
  private final int end;
  private int position;
  private int interval = HALF;
  private int code;
  private int bitsLeft;

  public MqDecoder(byte[] data, int start, int end) {
    this.data = data;
    this.end = end;
    position = start;
    code = byteAt(position) << 16;
    readByte();
    code <<= 7;
    bitsLeft -= 7;
  }

  public final int bit(byte[] contexts, int index) {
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

  private int adapt(byte[] contexts, int index, boolean expected) {
    int state = contexts[index] >> 1;
    int usual = contexts[index] & 1;
    int next = expected ? AFTER_EXPECTED[state] : AFTER_UNEXPECTED[state];
    boolean turns = !expected && SHARES[state] == EVEN_ODDS && state != UNIFORM;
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
