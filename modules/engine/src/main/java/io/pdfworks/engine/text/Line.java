package io.pdfworks.engine.text;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolException.Code;
import io.pdfworks.engine.text.unicode.Characters;
import java.util.Arrays;
import java.util.Locale;

/** The characters of a line that a user typed, and the refusals that are about them. */
final class Line {
  private static final int LONGEST = 10_000;

  /** Unicode's own limit for text that is safe to process. No language comes near it. */
  private static final int MOST_MARKS = 30;

  final int[] text;
  private final String param;
  private final Characters characters;

  Line(String typed, String param, Characters characters) {
    this.param = param;
    this.characters = characters;
    if (typed.length() > LONGEST) {
      throw refusal("A line of text can have at most 10,000 characters. Shorten it.");
    }
    text = new int[typed.codePointCount(0, typed.length())];
    for (int i = 0, at = 0; i < text.length; i++) {
      int character = typed.codePointAt(at);
      text[i] = isBreak(character) ? ' ' : character;
      if (characters.isUnprintable(text[i])) {
        throw refusal(
            "The text has the control character "
                + codeOf(character)
                + ", which cannot be printed. Remove it.");
      }
      at += Character.charCount(character);
    }
  }

  int endOfLetter(int start) {
    int end = characters.endOfLetter(text, start);
    if (end - start > 1 + MOST_MARKS) {
      throw refusal(
          "A letter in the text has more than " + MOST_MARKS + " marks on it. Remove some.");
    }
    return end;
  }

  /** The characters in the range that have a shape. */
  int[] visible(int start, int end) {
    int[] visible = new int[end - start];
    int count = 0;
    for (int i = start; i < end; i++) {
      if (!characters.isIgnorable(text[i])) {
        visible[count++] = text[i];
      }
    }
    return Arrays.copyOf(visible, count);
  }

  ToolException noFontHas(int index) {
    return refusal(
        "No font here has the character \""
            + new String(text, index, 1)
            + "\" ("
            + codeOf(text[index])
            + "). Remove it or write it another way.");
  }

  /** Tabs and line breaks come with pasted text, file names and bookmarks. */
  private static boolean isBreak(int character) {
    return (character >= '\t' && character <= '\r')
        || character == 0x85
        || character == 0x2028
        || character == 0x2029;
  }

  private static String codeOf(int character) {
    String digits = Integer.toHexString(character).toUpperCase(Locale.ROOT);
    return "U+" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
  }

  private ToolException refusal(String message) {
    return new ToolException(Code.INVALID_OPTION, param, message);
  }
}
