package io.pdfworks.engine.cos;

import java.io.ByteArrayOutputStream;

/**
 * Encodes alike on both hosts. TeaVM's encoder can turn a surrogate pair in a long string into
 * question marks.
 */
public final class Utf8Encoder {
  private Utf8Encoder() {}

  /** Half of a pair, which a font may give, becomes the replacement character. */
  public static byte[] of(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      write(c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE ? 0xfffd : c, bytes);
    }
    return bytes.toByteArray();
  }

  private static void write(int c, ByteArrayOutputStream bytes) {
    if (c < 0x80) {
      bytes.write(c);
      return;
    }
    int following = c < 0x800 ? 1 : c < 0x10000 ? 2 : 3;
    bytes.write((0xff80 >> following) | (c >> (6 * following)));
    for (int left = following - 1; left >= 0; left--) {
      bytes.write(0x80 | ((c >> (6 * left)) & 0x3f));
    }
  }
}
