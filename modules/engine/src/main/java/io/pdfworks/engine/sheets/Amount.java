package io.pdfworks.engine.sheets;

import io.pdfworks.engine.facilities.SheetWriter;
import io.pdfworks.engine.tables.Figures;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Text that may be a number, taken apart: {@code -$1,234.50}, {@code (12)}, {@code 7,5 %}.
 *
 * @param digits with their separators
 * @param before a currency in front, or nothing
 * @param after a currency or a per cent sign behind, or nothing
 */
record Amount(String digits, boolean isNegative, boolean isBracketed, String before, String after) {
  /** Excel keeps fifteen digits. */
  private static final int MOST_DIGITS = 15;

  /** A longer row of bare digits is an account or a telephone, and no quantity. */
  private static final int MOST_BARE_DIGITS = 9;

  private static final String MINUSES = "-−–";
  private static final String GROUPERS = " '’";
  private static final List<String> UNITS =
      Stream.concat(
              Stream.of("US$", "EUR", "USD", "GBP", "CHF", "%"),
              Figures.CURRENCIES.chars().mapToObj(c -> String.valueOf((char) c)))
          .toList();

  static @Nullable Amount of(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && !isDigit(text.charAt(start))) {
      start++;
    }
    while (start < end && !isDigit(text.charAt(end - 1))) {
      end--;
    }
    start -= start < end && text.startsWith(".", start - 1) ? 1 : 0;
    String head = text.substring(0, start).replace(" ", "");
    String tail = text.substring(end).replace(" ", "");
    boolean isBracketed = head.contains("(") && tail.contains(")");
    String signs = isBracketed ? "()" : MINUSES + "+";
    String before = without(signs, head);
    String after = without(isBracketed ? signs : MINUSES, tail);
    int marks = head.length() + tail.length() - before.length() - after.length();
    boolean hasUnitsOnly =
        (before.isEmpty() || (UNITS.contains(before) && !before.equals("%") && after.isEmpty()))
            && (after.isEmpty() || UNITS.contains(after));
    return start < end && hasUnitsOnly && marks <= (isBracketed ? 2 : 1)
        ? new Amount(
            text.substring(start, end),
            marks > 0 && !head.contains("+"),
            isBracketed,
            before,
            after)
        : null;
  }

  /**
   * Null where it is no number if written with that decimal mark, or where Excel would spoil it.
   */
  SheetWriter.@Nullable Figure read(char decimal) {
    int mark = digits.indexOf(decimal);
    String whole = mark < 0 ? digits : digits.substring(0, mark);
    String fraction = mark < 0 ? "" : digits.substring(mark + 1);
    String bare = without(GROUPERS + (decimal == '.' ? ',' : '.'), whole);
    boolean isGrouped = bare.length() < whole.length();
    boolean isCode =
        (bare.length() > 1 && bare.startsWith("0"))
            || (digits.equals(bare)
                && bare.length() > MOST_BARE_DIGITS
                && before.isEmpty()
                && after.isEmpty());
    if (isCode
        || !(bare + fraction).chars().allMatch(c -> isDigit((char) c))
        || bare.length() + fraction.length() > MOST_DIGITS
        || (isGrouped && !isWellGrouped(whole))) {
      return null;
    }
    String number =
        (isNegative ? "-" : "") + (bare.isEmpty() ? "0" : bare) + (mark < 0 ? "" : "." + fraction);
    String shape =
        (isGrouped ? "#,##0" : "0") + (mark < 0 ? "" : "." + "0".repeat(fraction.length()));
    if (after.equals("%")) {
      return figure(number + "e-2", shape + "%");
    }
    String lead = before.isEmpty() ? "" : "\"" + before + (before.length() > 1 ? " \"" : "\"");
    return figure(number, lead + shape + (after.isEmpty() ? "" : "\" " + after + "\""));
  }

  private SheetWriter.Figure figure(String number, String format) {
    return new SheetWriter.Figure(number, isBracketed ? format + ";(" + format + ")" : format);
  }

  /** In threes, or in twos before the last three as in India, and with one kind of separator. */
  private static boolean isWellGrouped(String whole) {
    String separator = without("0123456789", whole).substring(0, 1);
    return whole.replace(separator, ",").matches("[0-9]{1,3}(,[0-9]{3})+")
        || whole.matches("[0-9]{1,2}(,[0-9]{2})+,[0-9]{3}");
  }

  private static String without(String characters, String text) {
    StringBuilder kept = new StringBuilder();
    text.chars().filter(c -> characters.indexOf(c) < 0).forEach(c -> kept.append((char) c));
    return kept.toString();
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }
}
