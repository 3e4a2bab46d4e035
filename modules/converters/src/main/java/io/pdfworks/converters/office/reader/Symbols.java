package io.pdfworks.converters.office.reader;

import java.util.Map;
import java.util.stream.Collectors;
import org.apache.poi.util.StringUtil;

/** Symbol fonts have no Unicode of their own, and Office stores their codes from U+F000 on. */
final class Symbols {
  private static final int FIRST = 0xf000;
  private static final Map<Integer, String> WINGDINGS =
      Map.of(
          0x4a, "☺", 0x4c, "☹", 0x6f, "☐", 0xa8, "☐", 0xdf, "←", 0xe0, "→", 0xfb, "✗", 0xfc, "✓",
          0xfd, "☒", 0xfe, "☑");

  private Symbols() {}

  /** An ornament that says nothing becomes a bullet. */
  static String inUnicode(String text, String font) {
    if (text.chars().noneMatch(Symbols::isSymbol)) {
      return text;
    }
    if (!font.contains("dings")) {
      return StringUtil.mapMsCodepointString(text);
    }
    return text.chars()
        .mapToObj(
            c -> isSymbol(c) ? WINGDINGS.getOrDefault(c - FIRST, "•") : String.valueOf((char) c))
        .collect(Collectors.joining());
  }

  /** The code is in hexadecimal. */
  static String ofCode(String code, String font) {
    return code.matches("\\p{XDigit}{1,4}")
        ? inUnicode(Character.toString(FIRST | (Integer.parseInt(code, 16) & 0xff)), font)
        : "";
  }

  static boolean isMonospaced(String font) {
    return font.startsWith("Courier")
        || font.equals("Consolas")
        || font.equals("Menlo")
        || font.endsWith(" Mono");
  }

  private static boolean isSymbol(int c) {
    return c >> 8 == FIRST >> 8;
  }
}
