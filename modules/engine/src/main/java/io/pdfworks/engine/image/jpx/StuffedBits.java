package io.pdfworks.engine.image.jpx;

/** Bits of which the byte after 0xFF holds only seven. Past the end, all are ones. */
final class StuffedBits {
  private final Cursor in;
  private int current;
  private int left;
  private boolean overran;

  StuffedBits(Cursor in) {
    this.in = in;
  }

  int bit() {
    if (left == 0) {
      left = current == 0xff ? 7 : 8;
      overran |= in.remaining() == 0;
      current = overran ? 0xff : in.nextByte();
    }
    return (current >> --left) & 1;
  }

  int bits(int count) {
    int value = 0;
    for (int i = 0; i < count; i++) {
      value = (value << 1) | bit();
    }
    return value;
  }

  boolean overran() {
    return overran;
  }

  /** Leaves the cursor after the last byte that belongs to these bits. */
  void finish() {
    in.take(current == 0xff ? 1 : 0);
  }
}
