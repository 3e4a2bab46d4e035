package io.pdfworks.engine.deflate;

import io.pdfworks.engine.cos.Bytes;

/** Packs bits from the least significant end, as deflate does. */
final class BitWriter {
  private final Bytes out;
  private int pending;
  private int pendingBits;

  BitWriter(Bytes out) {
    this.out = out;
  }

  /** The lowest so many bits of the value, 16 at most. */
  void write(int value, int bits) {
    pending |= (value & ((1 << bits) - 1)) << pendingBits;
    for (pendingBits += bits; pendingBits >= 8; pendingBits -= 8) {
      out.write(pending);
      pending >>>= 8;
    }
  }

  void padToByte() {
    write(0, -pendingBits & 7);
  }
}
