package io.pdfworks.engine.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Utf8;

/** Turns a text file's bytes into text. The hosts' own decoders differ, or lack Windows-1252. */
final class Encodings {
  private static final String UTF_8_MARK = "\u00ef\u00bb\u00bf";

  /** What Windows-1252 has from 0x80 to 0x9f. The rest is Latin-1. */
  private static final String WINDOWS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

  private Encodings() {}

  static String decode(byte[] data) {
    String bytes = new String(data, ISO_8859_1);
    int zero = bytes.indexOf('\0');
    if (bytes.startsWith("\u00fe\u00ff") || bytes.startsWith("\u00ff\u00fe")) {
      return Text.of(Text.keyToString(bytes));
    }
    // Only UTF-16 has zeros, in the high half of each separator and line break.
    if (zero >= 0 && (bytes.contains("\n\0") || bytes.contains("\0\n") || bytes.contains("\r\0"))) {
      int lineEnd = Math.max(bytes.indexOf("\0\n"), bytes.indexOf("\0\r"));
      boolean isBigEndian = lineEnd >= 0 && lineEnd % 2 == 0;
      return Text.of(Text.keyToString((isBigEndian ? "\u00fe\u00ff" : "\u00ff\u00fe") + bytes));
    }
    String body = bytes.startsWith(UTF_8_MARK) ? bytes.substring(UTF_8_MARK.length()) : bytes;
    String text = Utf8.decodeOrKeep(body);
    if (text.length() < body.length()) {
      return text;
    }
    StringBuilder windows = new StringBuilder(body.length());
    for (int i = 0; i < body.length(); i++) {
      char c = body.charAt(i);
      windows.append(c >= 0x80 && c < 0xa0 ? WINDOWS.charAt(c - 0x80) : c);
    }
    return windows.toString();
  }
}
