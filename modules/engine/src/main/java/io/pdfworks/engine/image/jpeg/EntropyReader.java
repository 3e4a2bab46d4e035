package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.UnreadableImageException;

/** Reads a scan's bits. At a marker it goes on with zeros, and notices later if they were used. */
final class EntropyReader {
  private static final int QUICK_MASK = (1 << HuffmanTable.QUICK_BITS) - 1;

  private final byte[] data;
  private int position;

  /** The low {@link #count} bits are unread. */
  private long buffer;

  private int count;
  private int inventedBits;

  EntropyReader(byte[] data, int start) {
    this.data = data;
    this.position = start;
  }

  int position() {
    return position;
  }

  int symbol(HuffmanTable table) {
    fill();
    int entry = entry(table, buffer, count);
    count -= entry >> 8;
    return entry & 0xff;
  }

  /** Up to 16. */
  int bits(int size) {
    fill();
    count -= size;
    return (int) (buffer >> count) & ((1 << size) - 1);
  }

  int signed(int size) {
    return extend(bits(size), size);
  }

  /**
   * Reads a sequential block's 63 later coefficients, and gives the index of the last. Most of a
   * decoder's time is spent here, so the buffer is kept in locals.
   */
  int readSequential(HuffmanTable table, short[] coefficients, int start) {
    long bits = buffer;
    int left = count;
    int last = 0;
    for (int k = 1; k < 64; k++) {
      if (left < 32) {
        bits = (bits << 32) | nextWord();
        left += 32;
      }
      int entry = entry(table, bits, left);
      int size = entry & 15;
      left -= (entry >> 8) + size;
      k += (entry >> 4) & 15;
      if (size != 0) {
        if (k > 63) {
          throw damaged();
        }
        coefficients[start + k] = (short) extend((int) (bits >> left) & ((1 << size) - 1), size);
        last = k;
      } else if ((entry & 0xf0) != 0xf0) {
        break;
      }
    }
    buffer = bits;
    count = left;
    return last;
  }

  void requireNoOverrun() {
    if (inventedBits > count) {
      throw damaged();
    }
  }

  void restart() {
    requireNoOverrun();
    position = Marker.find(data, position);
    if (position == data.length || !Marker.isRestart(data[position] & 0xff)) {
      throw damaged();
    }
    position++;
    count = 0;
    inventedBits = 0;
  }

  UnreadableImageException damaged() {
    return UnreadableImageException.corrupt(
        position >= data.length - 2 ? "is cut off" : "has damaged JPEG data");
  }

  private int entry(HuffmanTable table, long bits, int left) {
    int entry = table.quick[(int) (bits >> (left - HuffmanTable.QUICK_BITS)) & QUICK_MASK];
    return entry != 0 ? entry : slowEntry(table, (int) (bits >> (left - 16)) & 0xffff);
  }

  private int slowEntry(HuffmanTable table, int bits) {
    int entry = table.slow(bits);
    if (entry == 0) {
      throw damaged();
    }
    return entry;
  }

  /** A value whose first bit is 0 is negative. */
  private static int extend(int bits, int size) {
    return bits + (((2 * bits - (1 << size)) >> 31) & (1 - (1 << size)));
  }

  private void fill() {
    if (count < 32) {
      buffer = (buffer << 32) | nextWord();
      count += 32;
    }
  }

  private long nextWord() {
    int at = position;
    if (at + 4 <= data.length) {
      int word =
          (data[at] << 24)
              | ((data[at + 1] & 0xff) << 16)
              | ((data[at + 2] & 0xff) << 8)
              | (data[at + 3] & 0xff);
      if (!hasByteOfOnes(word)) {
        position = at + 4;
        return word & 0xffff_ffffL;
      }
    }
    return (nextByte() << 24) | (nextByte() << 16) | (nextByte() << 8) | nextByte();
  }

  static boolean hasByteOfOnes(int word) {
    return ((~word - 0x01010101) & word & 0x80808080) != 0;
  }

  /** In data, 0xFF is followed by a zero that does not count. */
  private long nextByte() {
    if (position < data.length && data[position] != -1) {
      return data[position++] & 0xff;
    }
    while (position + 1 < data.length && data[position + 1] == -1) {
      position++;
    }
    if (position + 1 < data.length && data[position + 1] == 0) {
      position += 2;
      return 0xff;
    }
    inventedBits += 8;
    return 0;
  }
}
