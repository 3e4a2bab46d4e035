package io.pdfworks.converters.ooxml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A list item's printed number, taken apart so that Office can count on from it.
 *
 * @param before such as the {@code (} of {@code (b)}, or the {@code 2.} of {@code 2.1}
 */
public record Count(String before, Digits digits, int value, String after) {
  public enum Digits {
    DECIMAL,
    SMALL_LETTERS,
    CAPITALS,
    SMALL_ROMAN,
    CAPITAL_ROMAN
  }

  private static final Pattern MARKER =
      Pattern.compile(
          "([^%]{0,20}?)(?<![\\p{L}\\d])([1-9]\\d{0,3}|[a-z]{1,7}|[A-Z]{1,7})([.):\\]]{0,2})");

  private static final List<String> ROMAN_UNITS =
      List.of("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix");

  /**
   * Null for a marker that Office cannot count with.
   *
   * @param last the count of the item before, by which {@code i} is a letter or a number
   */
  public static @Nullable Count of(String marker, @Nullable Count last) {
    Matcher parts = MARKER.matcher(marker.strip());
    List<Count> readings =
        parts.matches() ? readings(parts.group(1), parts.group(2), parts.group(3)) : List.of();
    return readings.stream()
        .filter(count -> count.follows(last))
        .findFirst()
        .or(() -> readings.stream().min(Comparator.comparingInt(Count::value)))
        .orElse(null);
  }

  public boolean follows(@Nullable Count last) {
    return last != null && equals(new Count(last.before, last.digits, last.value + 1, last.after));
  }

  private static List<Count> readings(String before, String core, String after) {
    if (Character.isDigit(core.charAt(0))) {
      return List.of(new Count(before, Digits.DECIMAL, Integer.parseInt(core), after));
    }
    String small = core.toLowerCase(Locale.ROOT);
    boolean isSmall = small.equals(core);
    List<Count> readings = new ArrayList<>();
    if (small.length() == 1) {
      Digits letters = isSmall ? Digits.SMALL_LETTERS : Digits.CAPITALS;
      readings.add(new Count(before, letters, small.charAt(0) - 'a' + 1, after));
    }
    String units = small.replaceFirst("^x{0,3}", "");
    if (ROMAN_UNITS.contains(units)) {
      int value = 10 * (small.length() - units.length()) + ROMAN_UNITS.indexOf(units);
      readings.add(
          new Count(before, isSmall ? Digits.SMALL_ROMAN : Digits.CAPITAL_ROMAN, value, after));
    }
    return readings;
  }
}
