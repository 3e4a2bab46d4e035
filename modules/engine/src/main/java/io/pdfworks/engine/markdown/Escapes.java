package io.pdfworks.engine.markdown;

import io.pdfworks.engine.scene.layout.Scripts;

/** Keeps text from being read as Markdown, with as few backslashes as that takes. */
final class Escapes {
  private static final String ALWAYS = "\\`*[]~";
  private static final String AT_A_LINES_START = "#>-+=|:";

  private Escapes() {}

  static String text(String text) {
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      out.append(isSyntax(text, at) ? "\\" : "").append(text.charAt(at));
    }
    return out.toString();
  }

  /** Takes a line whose text is escaped, and keeps it from opening a heading, a list or a quote. */
  static String line(String line) {
    if (!line.isEmpty() && AT_A_LINES_START.indexOf(line.charAt(0)) >= 0) {
      return "\\" + line;
    }
    int digits = Lines.numberLength(line);
    return digits == 0 ? line : line.substring(0, digits) + "\\" + line.substring(digits);
  }

  static String code(String text) {
    String ticks = ticksAround(text, 1);
    String pad = text.startsWith("`") || text.endsWith("`") ? " " : "";
    return ticks + pad + text + pad + ticks;
  }

  /** More backticks than the text has in a row. */
  static String ticksAround(String text, int fewest) {
    int most = 0;
    for (int at = 0, run = 0; at < text.length(); at++) {
      run = text.charAt(at) == '`' ? run + 1 : 0;
      most = Math.max(most, run);
    }
    return "`".repeat(Math.max(fewest, most + 1));
  }

  static String address(String url) {
    StringBuilder out = new StringBuilder();
    for (int place = 0; place < url.length(); place++) {
      char c = url.charAt(place);
      if (c <= ' ' || "()<>\\|`".indexOf(c) >= 0) {
        out.append('%').append(Integer.toHexString(0x100 | c).substring(1));
      } else {
        out.append(c);
      }
    }
    return out.toString();
  }

  private static boolean isSyntax(String text, int at) {
    char c = text.charAt(at);
    char next = at + 1 < text.length() ? text.charAt(at + 1) : '?';
    return switch (c) {
      case '_' -> at == 0 || !isAlphanumeric(text.charAt(at - 1)) || !isAlphanumeric(next);
      case '<' -> next != ' ';
      case '&' -> opensEntity(text, at);
      default -> ALWAYS.indexOf(c) >= 0;
    };
  }

  private static boolean opensEntity(String text, int at) {
    int end = at + 1;
    while (end < text.length() && (isAlphanumeric(text.charAt(end)) || text.charAt(end) == '#')) {
      end++;
    }
    return end > at + 1 && (end == text.length() || text.charAt(end) == ';') && end > at + 2;
  }

  private static boolean isAlphanumeric(char c) {
    return Scripts.isLetter(c) || Scripts.isDigit(c);
  }
}
