package io.pdfworks.engine.tools.stamps;

import java.util.Locale;

/** Ways to write a page's number. */
enum Numerals {
  DECIMAL,
  LOWER_ROMAN,
  UPPER_ROMAN;

  private static final int LARGEST_ROMAN = 3999;
  private static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
  private static final String[] LETTERS = {
    "m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i"
  };

  /** A number that has no Roman form is written in digits. */
  String spell(int number) {
    if (this == DECIMAL || number < 1 || number > LARGEST_ROMAN) {
      return Integer.toString(number);
    }
    StringBuilder roman = new StringBuilder();
    int rest = number;
    for (int i = 0; i < VALUES.length; i++) {
      roman.append(LETTERS[i].repeat(rest / VALUES[i]));
      rest %= VALUES[i];
    }
    return this == UPPER_ROMAN ? roman.toString().toUpperCase(Locale.ROOT) : roman.toString();
  }
}
