package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.frame.FileBytes;

/** Reads bits, the lowest of each byte first. */
final class LowBits {
  private final byte[] data;
  private int at;
  private int window;
  private int count;

  LowBits(byte[] data) {
    this.data = data;
  }

  boolean flag() {
    return read(1) == 1;
  }

  /** At most 24. */
  int read(int bits) {
    int value = peek(bits);
    skip(bits);
    return value;
  }

  /** Looking past the end gives zeros; only going there is an error. */
  int peek(int bits) {
    for (; count < bits && at < data.length; count += 8) {
      window |= (data[at++] & 0xff) << count;
    }
    return window & ((1 << bits) - 1);
  }

  void skip(int bits) {
    if (bits > count) {
      throw FileBytes.cutOff();
    }
    window >>>= bits;
    count -= bits;
  }
}
