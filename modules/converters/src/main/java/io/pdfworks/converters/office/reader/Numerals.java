package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.run.Wording;
import java.util.Locale;
import org.apache.poi.sl.usermodel.AutoNumberingScheme;

/** How lists and notes count. */
final class Numerals {
  private static final int LARGEST_IN_LETTERS = 3999;
  private static final int LETTERS = 26;

  private Numerals() {}

  /** The format is as Word or PowerPoint names it. Any other is written in digits. */
  static String spell(int number, String format) {
    if (number < 1 || number > LARGEST_IN_LETTERS) {
      return Integer.toString(number);
    }
    return switch (format) {
      case "lowerLetter", "alphaLc" -> letters(number, 'a');
      case "upperLetter", "alphaUc" -> letters(number, 'A');
      case "lowerRoman", "romanLc" -> roman(number).toLowerCase(Locale.ROOT);
      case "upperRoman", "romanUc" -> roman(number);
      case "decimalZero" -> Wording.padded(number, 2);
      case "none", "bullet" -> "";
      default -> Integer.toString(number);
    };
  }

  /** After z comes aa, and then bb. */
  private static String letters(int number, char first) {
    return Character.toString(first + (number - 1) % LETTERS).repeat(1 + (number - 1) / LETTERS);
  }

  private static String roman(int number) {
    return AutoNumberingScheme.romanUcPeriod.format(number).replace(".", "");
  }
}
