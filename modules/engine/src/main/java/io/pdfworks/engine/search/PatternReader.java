package io.pdfworks.engine.search;

import io.pdfworks.engine.ToolException;

/** Steps through the characters of a pattern. */
final class PatternReader {
  private final String source;
  private final Needle needle;
  private int at;

  PatternReader(String source, Needle needle) {
    this.source = source;
    this.needle = needle;
  }

  boolean hasMore() {
    return at < source.length();
  }

  int position() {
    return at;
  }

  void goBackTo(int position) {
    at = position;
  }

  boolean isAt(String text) {
    return source.startsWith(text, at);
  }

  /** After a backslash. */
  int escapedCharacter() {
    if (isAtOneOf("123456789kg")) {
      throw backReference();
    }
    int c = next();
    return switch (c) {
      case 'n', 'r', 'f', 'v', 'R' -> '\n';
      case 't' -> ' ';
      case 'x' -> hexadecimal(2);
      case 'u' -> hexadecimal(4);
      default -> {
        if (c < 0x80 && Alphabet.isOfWord((char) c)) {
          throw needle.malformed("invalid escape sequence");
        }
        yield c;
      }
    };
  }

  private int hexadecimal(int usualLength) {
    String digits = skip("{") ? until("}") : take(usualLength);
    int value = digits.isEmpty() ? -1 : 0;
    for (int i = 0; i < digits.length() && value >= 0; i++) {
      int digit = "0123456789abcdef".indexOf(digits.charAt(i) | 0x20);
      value = digit < 0 || value > Character.MAX_CODE_POINT / 16 ? -1 : 16 * value + digit;
    }
    if (value < 0) {
      throw needle.malformed("invalid escape sequence");
    }
    return value;
  }

  ToolException backReference() {
    return needle.refusal(
        "refers back to a group, which cannot be done in bounded time. Write the group out again.");
  }

  int next() {
    if (at >= source.length()) {
      throw needle.malformed("it ends too soon");
    }
    int character = source.codePointAt(at);
    at += Character.charCount(character);
    return character;
  }

  boolean skip(String expected) {
    boolean isThere = source.startsWith(expected, at);
    at += isThere ? expected.length() : 0;
    return isThere;
  }

  boolean isAtOneOf(String chars) {
    return at < source.length() && chars.indexOf(source.charAt(at)) >= 0;
  }

  String run(String chars) {
    int start = at;
    while (isAtOneOf(chars)) {
      at++;
    }
    return source.substring(start, at);
  }

  private String take(int count) {
    int start = at;
    while (at < start + count) {
      next();
    }
    return source.substring(start, at);
  }

  String until(String closer) {
    int start = at;
    while (!skip(closer)) {
      next();
    }
    return source.substring(start, at - closer.length());
  }
}
