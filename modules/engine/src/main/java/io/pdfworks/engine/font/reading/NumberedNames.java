package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Syntax;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which viewers read names such as {@code a65}, {@code G41} and {@code g0041}. They do
 * not agree, and a word can be copied if any of them finds it.
 */
enum NumberedNames {
  DECIMAL,
  HEXADECIMAL,
  /** The number means nothing, and the code is the character. */
  BY_CODE;

  private static final int LONGEST_PREFIX = 2;
  private static final int MOST_DIGITS = 5;

  /** The way that makes the most letters and figures of a font's names. */
  static NumberedNames bestFor(Map<Integer, String> names) {
    // Windows' printer drivers count in hexadecimal, which settles a tie.
    boolean isOfWindows =
        names.values().stream().anyMatch(name -> name.matches("(G|g00)[0-9A-Fa-f]{2}"));
    NumberedNames best = isOfWindows ? HEXADECIMAL : DECIMAL;
    for (NumberedNames way : values()) {
      best = way.score(names) > best.score(names) ? way : best;
    }
    return best;
  }

  int character(int code, @Nullable String name) {
    int number = name == null ? -1 : numberIn(name);
    return number < 0 ? code : number;
  }

  private long score(Map<Integer, String> names) {
    return names.entrySet().stream()
        .mapToInt(entry -> character(entry.getKey(), entry.getValue()))
        .filter(c -> Syntax.isDigit(c) || isLetter(c))
        .count();
  }

  private int numberIn(String name) {
    return switch (this) {
      case DECIMAL -> {
        int start = 0;
        while (start < Math.min(LONGEST_PREFIX, name.length()) && isLetter(name.charAt(start))) {
          start++;
        }
        yield parse(name.substring(start), 10);
      }
      case HEXADECIMAL -> name.length() < 2 ? -1 : parse(name.substring(name.length() % 2), 16);
      case BY_CODE -> -1;
    };
  }

  private static int parse(String digits, int radix) {
    boolean isNumber =
        !digits.isEmpty()
            && digits.length() <= MOST_DIGITS
            && digits.chars().map(Syntax::hexValue).allMatch(digit -> digit >= 0 && digit < radix);
    return isNumber ? Integer.parseInt(digits, radix) : -1;
  }

  private static boolean isLetter(int c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }
}
