package io.pdfworks.engine.scrub;

import io.pdfworks.engine.cos.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pdfbox.cos.COSString;

/** The ways in which bytes may spell text. Writers often do not say which they used. */
final class Encodings {
  private static final String PDF_DOC = pdfDocCharacters();

  private Encodings() {}

  /** The likeliest comes first. */
  static List<Reading> readings(String bytes) {
    Reading raw = Reading.of(bytes);
    if (isPlainAscii(bytes)) {
      return List.of(raw);
    }
    boolean bigEndian = bytes.startsWith("\u00fe\u00ff");
    if (bigEndian || bytes.startsWith("\u00ff\u00fe")) {
      Reading marked = utf16(raw, 2, bigEndian);
      // Careless writers put single bytes behind the mark.
      return bytes.indexOf(0) < 0 ? List.of(marked, utf8(raw)) : List.of(marked);
    }
    List<Reading> readings = new ArrayList<>(List.of(pdfDoc(raw), utf8(raw)));
    if (!Utf8.decodeOrKeep(bytes).equals(bytes)) {
      Collections.reverse(readings);
    }
    int zero = bytes.indexOf(0);
    if (zero >= 0) {
      // Amid other data, UTF-16 may start at an even byte or an odd one.
      readings.add(utf16(raw, 0, true));
      readings.add(utf16(raw, 1, true));
      readings.add(utf16(raw, 1, false));
      readings.add(zero < 2 && bytes.length() > 2 ? 0 : readings.size(), utf16(raw, 0, zero == 0));
    }
    return readings;
  }

  /** XML is in UTF-16 or UTF-8, and in nothing else. */
  static Reading ofXml(String bytes) {
    Reading raw = Reading.of(bytes);
    boolean bigEndian = bytes.startsWith("\u00fe\u00ff") || bytes.startsWith("\0<");
    return bigEndian || bytes.startsWith("\u00ff\u00fe") || bytes.startsWith("<\0")
        ? utf16(raw, 0, bigEndian)
        : utf8(raw);
  }

  /** Undoes the escapes of a web address, which spell UTF-8. */
  static Reading unescaped(Reading address, boolean plusIsSpace) {
    String text = address.text();
    Reading.Builder plain = address.deeper();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      int code =
          c == '%' && at + 2 < text.length()
              ? digit(text.charAt(at + 1)) << 4 | digit(text.charAt(at + 2))
              : -1;
      if (code >= 0) {
        plain.add((char) code, at, at + 3);
        at += 2;
      } else {
        plain.add(c == '+' && plusIsSpace ? ' ' : c, at, at + 1);
      }
    }
    return utf8(plain.build());
  }

  private static int digit(char c) {
    return c > 'f' ? -1 : Character.digit(c, 16);
  }

  /** What is no UTF-8 stays as it is, and so reads as Latin-1. */
  private static Reading utf8(Reading bytes) {
    String text = bytes.text();
    if (isPlainAscii(text)) {
      return bytes;
    }
    Reading.Builder decoded = bytes.deeper();
    for (int at = 0; at < text.length(); at++) {
      char first = text.charAt(at);
      int end = Math.min(text.length(), at + (first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : 2));
      String sequence = first < 0xc2 || first > 0xf4 ? "" : text.substring(at, end);
      String character = Utf8.decodeOrKeep(sequence);
      if (character.equals(sequence)) {
        decoded.add(first, at, at + 1);
      } else {
        decoded.add(character, at, end);
        at = end - 1;
      }
    }
    return decoded.build();
  }

  private static Reading utf16(Reading bytes, int start, boolean bigEndian) {
    String text = bytes.text();
    Reading.Builder decoded = bytes.deeper();
    for (int at = start; at + 1 < text.length(); at += 2) {
      decoded.add(
          (char) (text.charAt(bigEndian ? at : at + 1) << 8 | text.charAt(bigEndian ? at + 1 : at)),
          at,
          at + 2);
    }
    return decoded.build();
  }

  private static Reading pdfDoc(Reading bytes) {
    char[] text = bytes.text().toCharArray();
    for (int at = 0; at < text.length; at++) {
      text[at] = PDF_DOC.charAt(text[at]);
    }
    return Reading.of(new String(text));
  }

  private static boolean isPlainAscii(String bytes) {
    for (int at = 0; at < bytes.length(); at++) {
      if (bytes.charAt(at) == 0 || bytes.charAt(at) > '~') {
        return false;
      }
    }
    return true;
  }

  private static String pdfDocCharacters() {
    byte[] all = new byte[256];
    for (int code = 0; code < all.length; code++) {
      all[code] = (byte) code;
    }
    return new COSString(all).getString();
  }
}
