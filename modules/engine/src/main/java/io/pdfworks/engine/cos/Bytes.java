package io.pdfworks.engine.cos;

import io.pdfworks.engine.ToolException;
import java.io.OutputStream;
import java.util.Arrays;

/** A growing run of bytes. Unlike {@code ByteArrayOutputStream}, it neither locks nor copies. */
public final class Bytes extends OutputStream {
  /** The largest array that a browser gives WebAssembly. */
  private static final int MOST = (1 << 30) - 64;

  private byte[] array;
  private int size;

  public Bytes(int capacity) {
    array = new byte[capacity];
  }

  /** Takes the array over. */
  public Bytes(byte[] content) {
    array = content;
    size = content.length;
  }

  @Override
  public void write(int b) {
    if (size == array.length) {
      grow(1);
    }
    array[size++] = (byte) b;
  }

  @Override
  public void write(byte[] bytes) {
    write(bytes, 0, bytes.length);
  }

  @Override
  public void write(byte[] bytes, int offset, int count) {
    int at = reserve(count);
    System.arraycopy(bytes, offset, array, at, count);
  }

  public void writeAscii(String text) {
    int length = text.length();
    int at = reserve(length);
    for (int i = 0; i < length; i++) {
      array[at + i] = (byte) text.charAt(i);
    }
  }

  public void writeDecimal(long number) {
    if (number < 0 || number > Integer.MAX_VALUE) {
      writeAscii(Long.toString(number));
      return;
    }
    int digits = 1;
    for (int rest = (int) number; rest >= 10; rest /= 10) {
      digits++;
    }
    int start = reserve(digits);
    for (int at = start + digits - 1, rest = (int) number; at >= start; at--, rest /= 10) {
      array[at] = (byte) ('0' + rest % 10);
    }
  }

  /** Adds room for the caller to fill, and gives where in {@link #array} it starts. */
  public int reserve(int count) {
    if (count > array.length - size) {
      grow(count);
    }
    size += count;
    return size - count;
  }

  /** The backing array, which the next write may replace. */
  public byte[] array() {
    return array;
  }

  public int size() {
    return size;
  }

  public void truncate(int newSize) {
    size = newSize;
  }

  public byte[] toArray() {
    return Arrays.copyOf(array, size);
  }

  private void grow(int extra) {
    long needed = (long) size + extra;
    if (needed > MOST) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          null,
          "One object of the file needs more than 1 GB of memory, which is the most there can be.");
    }
    array = Arrays.copyOf(array, (int) Math.min(MOST, Math.max(needed, 2L * array.length)));
  }
}
