package io.pdfworks.engine.cos;

import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.jspecify.annotations.Nullable;

/** Converts between Java strings and PDF's: as text for people, or as keys that are only bytes. */
public final class Text {
  private static final String UTF_16BE_MARK = "\u00fe\u00ff";
  private static final String UTF_16LE_MARK = "\u00ff\u00fe";
  private static final String UTF_8_MARK = "\u00ef\u00bb\u00bf";

  private Text() {}

  /** The text of a string or a name; empty for anything else. */
  public static String of(@Nullable COSBase value) {
    COSBase resolved = Cos.resolve(value);
    if (resolved instanceof COSName name) {
      return Utf8.decodeOrKeep(keyOfName(name));
    }
    return resolved instanceof COSString string ? decode(string) : "";
  }

  public static COSString toString(String text) {
    if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
      return keyToString(text);
    }
    return keyToString(UTF_16BE_MARK + widened(text, true));
  }

  /** The bytes of a string or a name, one char each, so that keys sort as PDF sorts them. */
  public static @Nullable String keyOf(@Nullable COSBase value) {
    COSBase resolved = Cos.resolve(value);
    if (resolved instanceof COSName name) {
      return keyOfName(name);
    }
    return resolved instanceof COSString string ? Latin1.decode(string.getBytes()) : null;
  }

  public static String keyOfName(COSName name) {
    return Latin1.decode(name.getBytes());
  }

  public static COSString keyToString(String key) {
    return new COSString(Latin1.encode(key));
  }

  public static COSName keyToName(String key) {
    return COSName.getPDFName(Latin1.encode(key));
  }

  /** Adds ASCII to a key in the key's own encoding. */
  public static String appendToKey(String key, String ascii) {
    boolean bigEndian = key.startsWith(UTF_16BE_MARK);
    return key + (bigEndian || key.startsWith(UTF_16LE_MARK) ? widened(ascii, bigEndian) : ascii);
  }

  /** Does not use the platform's UTF-16 decoder: the browser's drops a final surrogate pair. */
  private static String decode(COSString string) {
    String key = Latin1.decode(string.getBytes());
    if (key.startsWith(UTF_8_MARK)) {
      return Utf8.decodeOrKeep(key.substring(UTF_8_MARK.length()));
    }
    boolean bigEndian = key.startsWith(UTF_16BE_MARK);
    if (!bigEndian && !key.startsWith(UTF_16LE_MARK)) {
      return string.getString();
    }
    StringBuilder text = new StringBuilder();
    for (int at = 2; at + 1 < key.length(); at += 2) {
      int high = key.charAt(bigEndian ? at : at + 1);
      int low = key.charAt(bigEndian ? at + 1 : at);
      text.append((char) (high << 8 | low));
    }
    return withoutLoneSurrogates(text);
  }

  private static String withoutLoneSurrogates(StringBuilder text) {
    for (int at = 0; at < text.length(); at++) {
      if (at + 1 < text.length()
          && Character.isSurrogatePair(text.charAt(at), text.charAt(at + 1))) {
        at++;
      } else if (Character.isSurrogate(text.charAt(at))) {
        text.setCharAt(at, '\ufffd');
      }
    }
    return text.toString();
  }

  private static String widened(String text, boolean bigEndian) {
    StringBuilder bytes = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      char high = (char) (c >> 8);
      char low = (char) (c & 0xff);
      bytes.append(bigEndian ? high : low).append(bigEndian ? low : high);
    }
    return bytes.toString();
  }
}
