package io.pdfworks.engine.image;

/** Reads bits, the most significant first. Past its end it gives zeros, and can say so. */
public final class BitInput {
  private final byte[] data;
  private final int end;
  private long position;

  public BitInput(byte[] data, int start, int end) {
    this.data = data;
    this.end = end;
    this.position = 8L * start;
  }

  /** The next 1 to 25 bits, which stay unread. */
  public int peek(int count) {
    int at = (int) (position >> 3);
    int word = 0;
    for (int i = at; i < at + 4; i++) {
      word = (word << 8) | (i < end ? data[i] & 0xff : 0);
    }
    return (word << (int) (position & 7)) >>> (32 - count);
  }

  public void skip(long count) {
    position += count;
  }

  /** Up to 32 bits. */
  public int read(int count) {
    if (count > 16) {
      return (read(count - 16) << 16) | read(16);
    }
    int bits = count == 0 ? 0 : peek(count);
    position += count;
    return bits;
  }

  public void alignToByte() {
    position = (position + 7) & ~7L;
  }

  /** The index of the byte that holds the next bit. */
  public int offset() {
    return (int) (position >> 3);
  }

  /** Negative once more was read than there is. */
  public long remainingBits() {
    return 8L * end - position;
  }
}
