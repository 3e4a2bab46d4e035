package io.pdfworks.engine.font;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.fontbox.encoding.StandardEncoding;

/** Finds the encoding in the clear part of a Type 1 program, whatever state the rest is in. */
public final class Type1Encoding {
  private static final Pattern ENTRY =
      Pattern.compile("dup\\s*(8#[0-7]{1,3}|[0-9]{1,3})\\s*/([^\\s/]{1,127})\\s+put");

  /** Several times the longest real one. */
  private static final int CLEAR_BYTES = 64 << 10;

  private Type1Encoding() {}

  /** Glyph names by code; empty if there is none. */
  public static Map<Integer, String> of(byte[] program) {
    String text = new String(program, 0, Math.min(program.length, CLEAR_BYTES), ISO_8859_1);
    int start = text.indexOf("/Encoding");
    if (start < 0) {
      return Map.of();
    }
    int end = text.indexOf("eexec", start);
    String clear = text.substring(start + "/Encoding".length(), end < 0 ? text.length() : end);
    if (clear.trim().startsWith("StandardEncoding")) {
      return StandardEncoding.INSTANCE.getCodeToNameMap();
    }
    Map<Integer, String> names = new HashMap<>();
    for (Matcher entry = ENTRY.matcher(clear); entry.find(); ) {
      String code = entry.group(1);
      names.put(
          code.startsWith("8#") ? Integer.parseInt(code.substring(2), 8) : Integer.parseInt(code),
          entry.group(2));
    }
    return names;
  }
}
