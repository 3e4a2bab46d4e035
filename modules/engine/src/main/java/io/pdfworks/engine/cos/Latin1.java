package io.pdfworks.engine.cos;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** One char for each byte. The browser's charsets go through buffers, at many times the cost. */
public final class Latin1 {
  private Latin1() {}

  public static String decode(byte[] bytes) {
    return decode(bytes, 0, bytes.length);
  }

  public static String decode(byte[] bytes, int offset, int count) {
    char[] chars = new char[count];
    for (int i = 0; i < count; i++) {
      chars[i] = (char) (bytes[offset + i] & 0xff);
    }
    return new String(chars);
  }

  /** A character that is no byte becomes a question mark. */
  public static byte[] encode(String chars) {
    byte[] bytes = new byte[chars.length()];
    for (int i = 0; i < bytes.length; i++) {
      char c = chars.charAt(i);
      if (c > 0xff) {
        return chars.getBytes(ISO_8859_1);
      }
      bytes[i] = (byte) c;
    }
    return bytes;
  }
}
