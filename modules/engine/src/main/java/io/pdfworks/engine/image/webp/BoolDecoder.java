package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.frame.FileBytes;

/** VP8's arithmetic decoder. A probability is the chance of a zero, in 256ths. */
final class BoolDecoder {
  /** Encoders leave out a last few bytes that would be zero. */
  private static final int SPARE_BYTES = 4;

  private final byte[] data;
  private int at;
  private int range = 255;
  private int value;

  /** How many bits of the value lie below the eight that are compared. */
  private int lowBits = -8;

  BoolDecoder(FileBytes data) {
    this.data = data.toArray();
  }

  boolean read(int probability) {
    if (lowBits < 0) {
      if (at >= data.length + SPARE_BYTES) {
        throw FileBytes.cutOff();
      }
      value = value << 8 | (at < data.length ? data[at] & 0xff : 0);
      at++;
      lowBits += 8;
    }
    int split = 1 + (((range - 1) * probability) >> 8);
    boolean isOne = value >= split << lowBits;
    if (isOne) {
      value -= split << lowBits;
    }
    range = isOne ? range - split : split;
    int shift = Integer.numberOfLeadingZeros(range) - 24;
    range <<= shift;
    lowBits -= shift;
    return isOne;
  }

  boolean flag() {
    return read(128);
  }

  int number(int bits) {
    int number = 0;
    for (int bit = 0; bit < bits; bit++) {
      number = number << 1 | (flag() ? 1 : 0);
    }
    return number;
  }

  /** A flag for whether it is there, then its size, then its sign. */
  int optionalSigned(int bits) {
    if (!flag()) {
      return 0;
    }
    int size = number(bits);
    return flag() ? -size : size;
  }

  /**
   * @param tree for each fork, the places of its two branches; a leaf is its value, negated
   * @param probabilities one for each fork, from the offset on
   */
  int choose(int[] tree, int[] probabilities, int offset) {
    int node = 0;
    do {
      node = tree[node + (read(probabilities[offset + node / 2]) ? 1 : 0)];
    } while (node > 0);
    return -node;
  }
}
