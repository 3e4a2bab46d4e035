package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.BitInput;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.fax.Fax;

/** A stretch of bytes, read by bits. Reading past its end is an error. */
final class Input {
  final byte[] data;
  final int end;
  private final BitInput bits;

  Input(byte[] data, int start, int end) {
    this.data = data;
    this.end = end;
    bits = new BitInput(data, start, end);
  }

  int read(int count) {
    if (count > bits.remainingBits()) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    return bits.read(count);
  }

  boolean flag() {
    return read(1) == 1;
  }

  int signedByte() {
    return (byte) read(8);
  }

  /** Passes the rest of a byte that was begun, and gives the index of the next. */
  int align() {
    bits.alignToByte();
    return bits.offset();
  }

  /** The next whole bytes, as an input of their own. */
  Input take(long count) {
    int start = align();
    if (count < 0 || count > end - start) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    bits.skip(8 * count);
    return new Input(data, start, start + (int) count);
  }

  /** Reads a blank bitmap's pixels in Group 4 fax coding. */
  void readFax(Bitmap into, Allowance allowance) {
    allowance.spend((long) into.height * Allowance.OVERHEAD);
    if (into.width > 0) {
      Fax.decodeEmbedded(bits, into.asRaster(), allowance.budget);
    }
  }
}
