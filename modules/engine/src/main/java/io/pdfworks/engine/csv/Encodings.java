package io.pdfworks.engine.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Utf8;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Turns a text file's bytes into text. The hosts' own decoders differ, or lack Windows-1252. */
final class Encodings {
  private static final String UTF_8_MARK = "\u00ef\u00bb\u00bf";

  /** What Windows-1252 has from 0x80 to 0x9f. The rest is Latin-1. */
  private static final String WINDOWS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

  private Encodings() {}

  static String decode(byte[] data) {
    String bytes = new String(data, ISO_8859_1);

    if (bytes.startsWith("\u00fe\u00ff") || bytes.startsWith("\u00ff\u00fe")) {
      return Text.of(Text.keyToString(bytes));
    }
    // Only UTF-16 has zeros, in the high half of each separator and line break.
    if (hasZerosAtMostLineFeeds(bytes) || bytes.contains("\r\0")) {
      int lineEnd = Math.max(bytes.indexOf("\0\n"), bytes.indexOf("\0\r"));
      boolean isBigEndian = lineEnd >= 0 && lineEnd % 2 == 0;
      return Text.of(Text.keyToString((isBigEndian ? "\u00fe\u00ff" : "\u00ff\u00fe") + bytes));
    }
    String body = bytes.startsWith(UTF_8_MARK) ? bytes.substring(UTF_8_MARK.length()) : bytes;
    if (isUtf8(body)) {
      return Utf8.decodeOrKeep(body);
    }
    // Files that were joined or patched have both. A few letters of Windows-1252 may pass for
    // UTF-8, so they are judged with their whole line unless most of the file is UTF-8.
    IntPredicate isAscii = c -> c < 0x80;
    int[] lead = {0};
    forEachPiece(body, isAscii, piece -> lead[0] += vote(piece));
    StringBuilder text = new StringBuilder(body.length());
    forEachPiece(
        body,
        lead[0] > 0 ? isAscii : c -> c == '\n' || c == '\r',
        piece -> text.append(isUtf8(piece) ? Utf8.decodeOrKeep(piece) : fromWindows(piece)));
    return text.toString();
  }

  /** A zero that pads one line's end is no sign of it. */
  private static boolean hasZerosAtMostLineFeeds(String bytes) {
    int lead = 0;
    for (int at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1)) {
      lead += bytes.startsWith("\0", at - 1) || bytes.startsWith("\0", at + 1) ? 3 : -1;
    }
    return lead > 0 && bytes.indexOf('\0') != bytes.lastIndexOf('\0');
  }

  /** For UTF-8 or against it. ASCII has no say. */
  private static int vote(String bytes) {
    if (bytes.charAt(0) < 0x80) {
      return 0;
    }
    return isUtf8(bytes) ? 1 : -1;
  }

  /** Cuts wherever the test's answer changes. */
  private static void forEachPiece(String bytes, IntPredicate test, Consumer<String> action) {
    for (int start = 0, end = 0; start < bytes.length(); start = end) {
      boolean kind = test.test(bytes.charAt(start));
      while (end < bytes.length() && test.test(bytes.charAt(end)) == kind) {
        end++;
      }
      action.accept(bytes.substring(start, end));
    }
  }

  private static boolean isUtf8(String bytes) {
    return Utf8.decodeOrKeep(bytes).length() < bytes.length();
  }

  private static String fromWindows(String bytes) {
    StringBuilder text = new StringBuilder(bytes.length());
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      text.append(c >= 0x80 && c < 0xa0 ? WINDOWS.charAt(c - 0x80) : c);
    }
    return text.toString();
  }
}
