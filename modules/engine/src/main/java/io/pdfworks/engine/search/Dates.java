package io.pdfworks.engine.search;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.pdfworks.engine.search.PresetFinder.Span;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognizes dates in figures, and those with the name of a month. A year alone is none. */
final class Dates {
  private static final Set<String> ENGLISH_MONTHS =
      words(
          "january february march april may june july august september october november december"
              + " jan feb mar apr jun jul aug sep sept oct nov dec");

  /** German, French, Spanish, Italian, Portuguese and Dutch, folded. */
  private static final Set<String> OTHER_MONTHS =
      words(
          "januar janner februar marz mai juni juli oktober dezember okt dez janvier fevrier mars"
              + " avril juin juillet aout septembre octobre novembre decembre janv fevr avr juil"
              + " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre"
              + " diciembre gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre"
              + " janeiro fevereiro marco maio junho julho setembro outubro novembro dezembro"
              + " januari februari maart mei augustus");

  private static final String DAY = "(?:[12]\\d|3[01]|0?[1-9])(?:st|nd|rd|th|er|o)?";
  private static final String YEAR = "(?:1[6-9]|2[01])\\d\\d";
  private static final Pattern DAY_BEFORE =
      Pattern.compile(
          "(?:^|[^\\w.]|\\D\\.)(" + DAY + "(?:-" + DAY + ")?(?:\\.? ?|[-/]| day of | of | de ))$");
  private static final Pattern YEAR_AFTER =
      Pattern.compile("(?:\\.?,? ?| of | del? |[-/])" + YEAR + "\\b|(?:[-/]| ')\\d\\d\\b");
  private static final Pattern DAY_AFTER =
      Pattern.compile(
          "(?:\\.? ?|-| the )" + DAY + "(?:-" + DAY + ")?((?: ?, ?|[ -])" + YEAR + ")?\\b");

  /** The longest that a date is on either side of its month. */
  private static final int REACH = 24;

  private Dates() {}

  static @Nullable Span numeric(Digits number) {
    if (number.length(0) == 4 && "年년".indexOf(number.text().at(number.end(0))) >= 0) {
      return eastAsian(number);
    }
    if (number.groups() < 3
        || number.separator(0) != number.separator(1)
        || "-./".indexOf(number.separator(0)) < 0
        || number.length(1) > 2) {
      return null;
    }
    boolean isDate;
    if (isYear(number, 0)) {
      isDate = number.length(2) <= 2 && isMonthAndDay(number.value(1), number.value(2));
    } else {
      // 1.2.10 is a section or a version, and 1 - 2 - 10 a list.
      boolean hasShortYear =
          number.length(2) == 2
              && !number.isSpaced(0)
              && (number.separator(0) != '.' || number.beginsWith(2, 2));
      isDate =
          number.length(0) <= 2
              && (isYear(number, 2) || hasShortYear)
              && (isMonthAndDay(number.value(0), number.value(1))
                  || isMonthAndDay(number.value(1), number.value(0)));
    }
    boolean goesOn = number.groups() > 3 && number.separator(2) == '.' && !number.isSpaced(2);
    return isDate && !goesOn && (number.standAlone(3) || isYear(number, 0) || isYear(number, 2))
        ? number.span(3)
        : null;
  }

  /** Such as 2024年3月15日. */
  private static @Nullable Span eastAsian(Digits year) {
    Folded text = year.text();
    int end = year.end(0) + 1;
    for (String units : List.of("月월", "日일")) {
      Digits part = new Digits(text, Folded.isBlank(text.at(end)) ? end + 1 : end);
      if (part.groups() == 0 || units.indexOf(text.at(part.end(0))) < 0) {
        break;
      }
      end = part.end(0) + 1;
    }
    return end > year.end(0) + 1 ? new Span(year.start(), end) : null;
  }

  /** The date whose month's name begins here. */
  static @Nullable Span written(Folded text, int start) {
    if ("adefgjlmnos".indexOf(text.at(start)) < 0 || Alphabet.isAsciiLetter(text.at(start - 1))) {
      return null;
    }
    int end = start;
    while (Alphabet.isAsciiLetter(text.at(end))) {
      end++;
    }
    String name = text.slice(start, end);
    if (!ENGLISH_MONTHS.contains(name) && !OTHER_MONTHS.contains(name)) {
      return null;
    }
    Matcher before = DAY_BEFORE.matcher(text.slice(start - REACH, start));
    int from = before.find() ? start - (before.end(1) - before.start(1)) : start;
    String rest = text.slice(end, end + REACH);
    Matcher year = YEAR_AFTER.matcher(rest);
    Matcher day = DAY_AFTER.matcher(rest);
    int yearLength = year.lookingAt() ? year.end() : 0;
    int dayLength = day.lookingAt() ? day.end() : 0;
    if (dayLength > 0 && day.start(1) >= 0) {
      return new Span(start, end + dayLength);
    }
    // Without a year it takes a capital to tell the month in "section 5 may apply".
    boolean isName = text.wasCapital(start) || (name.length() > 4 && !name.equals("march"));
    int to = end + Math.max(yearLength, dayLength);
    return yearLength > 0 || (isName && (from < start || to > end)) ? new Span(from, to) : null;
  }

  private static boolean isYear(Digits number, int group) {
    return number.length(group) == 4 && number.value(group) >= 1600 && number.value(group) < 2200;
  }

  private static boolean isMonthAndDay(int month, int day) {
    return month >= 1 && month <= 12 && day >= 1 && day <= 31;
  }

  private static Set<String> words(String list) {
    return new HashSet<>(Arrays.asList(list.split(" ", -1)));
  }
}
