package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import java.util.Arrays;

/** The numbers of font tables. Reading past the end is a damaged font, not a fault of ours. */
final class BigEndian {
  private BigEndian() {}

  static int u8(byte[] data, int at) {
    if (at < 0 || at >= data.length) {
      throw new UnreadableFontException("a table is cut off");
    }
    return data[at] & 0xff;
  }

  static int u16(byte[] data, int at) {
    return (u8(data, at) << 8) | u8(data, at + 1);
  }

  static int i32(byte[] data, int at) {
    return (u16(data, at) << 16) | u16(data, at + 2);
  }

  static byte[] slice(byte[] data, int start, int end) {
    if (start < 0 || end < start || end > data.length) {
      throw new UnreadableFontException("a table is cut off");
    }
    return Arrays.copyOfRange(data, start, end);
  }

  static void set16(byte[] data, int at, int value) {
    u16(data, at);
    data[at] = (byte) (value >> 8);
    data[at + 1] = (byte) value;
  }

  static void write16(Bytes out, int... values) {
    for (int value : values) {
      out.write(value >> 8);
      out.write(value);
    }
  }

  static void write32(Bytes out, int... values) {
    for (int value : values) {
      write16(out, value >> 16, value);
    }
  }
}
