package io.pdfworks.engine.image.frame;

import io.pdfworks.engine.image.UnreadableImageException;

/** Expands LZW, as TIFF and GIF use it. */
public final class LzwFeed implements Feed {
  private static final int MOST_BITS = 12;
  private static final int CODES = 1 << MOST_BITS;

  private final PlainFeed in;
  private final int clearCode;
  private final boolean lowBitFirst;
  private final short[] prefixes = new short[CODES];
  private final byte[] suffixes = new byte[CODES];

  /** The current code's bytes that are yet to be given, last first. */
  private final byte[] pending = new byte[CODES + 1];

  private int pendingCount;
  private int nextCode;
  private int previousCode = -1;
  private byte firstOfPrevious;
  private int bits;
  private int bitCount;

  private LzwFeed(Pieces pieces, int literalBits, boolean lowBitFirst) {
    this.in = new PlainFeed(pieces);
    this.clearCode = 1 << literalBits;
    this.lowBitFirst = lowBitFirst;
    this.nextCode = clearCode + 2;
  }

  public static LzwFeed ofTiff(Pieces pieces) {
    return new LzwFeed(pieces, 8, false);
  }

  /** The oldest TIFF files use this kind too. */
  public static LzwFeed ofGif(Pieces pieces, int literalBits) {
    return new LzwFeed(pieces, literalBits, true);
  }

  @Override
  public void fill(byte[] into) {
    for (int at = 0; at < into.length; at++) {
      while (pendingCount == 0) {
        expand(readCode());
      }
      into[at] = pending[--pendingCount];
    }
  }

  private void expand(int code) {
    if (code == clearCode) {
      nextCode = clearCode + 2;
      previousCode = -1;
      return;
    }
    if (code == clearCode + 1 || code > nextCode || (code == nextCode && previousCode < 0)) {
      throw UnreadableImageException.corrupt("has damaged pixel data");
    }
    int rest = code;
    if (code == nextCode) {
      pending[pendingCount++] = firstOfPrevious;
      rest = previousCode;
    }
    for (; rest > clearCode; rest = prefixes[rest]) {
      pending[pendingCount++] = suffixes[rest];
    }
    firstOfPrevious = (byte) rest;
    pending[pendingCount++] = firstOfPrevious;
    if (previousCode >= 0 && nextCode < CODES) {
      prefixes[nextCode] = (short) previousCode;
      suffixes[nextCode++] = firstOfPrevious;
    }
    previousCode = code;
  }

  /** TIFF's codes grow one step earlier than they need to. */
  private int readCode() {
    int largest = lowBitFirst ? nextCode : nextCode + 1;
    int width = Math.min(MOST_BITS, 32 - Integer.numberOfLeadingZeros(largest));
    for (; bitCount < width; bitCount += 8) {
      bits = lowBitFirst ? bits | in.next() << bitCount : bits << 8 | in.next();
    }
    bitCount -= width;
    int code = (lowBitFirst ? bits : bits >>> bitCount) & ((1 << width) - 1);
    bits >>>= lowBitFirst ? width : 0;
    return code;
  }
}
