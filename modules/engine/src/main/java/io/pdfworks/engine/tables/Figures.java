package io.pdfworks.engine.tables;

import io.pdfworks.engine.scene.layout.Scripts;
import java.util.List;

/** Tells the values of a table, which never wrap, from its words. */
public final class Figures {
  public static final String CURRENCIES = "$€£¥₹₩₽₺";

  private static final int MOST_UNIT_LETTERS = 3;
  private static final List<String> NILS =
      List.of("-", "–", "—", "--", "...", "…", "..", "n/a", "N/A", "NA");

  private Figures() {}

  /** A number, an amount, a date or a range, or what stands for a missing one. */
  public static boolean isOne(String text) {
    int digits = 0;
    int letters = 0;
    for (int place = 0; place < text.length(); place++) {
      char c = text.charAt(place);
      digits += Scripts.isDigit(c) ? 1 : 0;
      letters += Scripts.isLetter(c) ? 1 : 0;
    }
    return (digits > letters && letters <= MOST_UNIT_LETTERS) || NILS.contains(text);
  }

  /** A figure that is not also a likely heading, as a year is. */
  static boolean isValue(String text) {
    boolean isYear =
        text.length() >= 4
            && (text.startsWith("19") || text.startsWith("20"))
            && text.chars().limit(4).allMatch(c -> Scripts.isDigit((char) c));
    return isOne(text)
        && !(isYear
            && (text.length() == 4 || (text.length() < 10 && "-–/".indexOf(text.charAt(4)) >= 0)));
  }

  static boolean isCurrency(String text) {
    return text.length() == 1 && CURRENCIES.contains(text);
  }
}
