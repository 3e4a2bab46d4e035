package io.pdfworks.engine.search;

import io.pdfworks.engine.search.PresetFinder.Span;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Recognizes telephone numbers by a country code, a national way of grouping, or a label. */
final class Phones {
  private static final List<String> LABELS =
      List.of(
          "tel ",
          "tel.",
          "tel:",
          "telef",
          "teleph",
          "tlf",
          "phone",
          "ph:",
          "ph.",
          "fax",
          "facsimile",
          "mobil",
          "movil",
          "cell ",
          "cell:",
          "cellu",
          "call ",
          "handy",
          "whatsapp");

  private static final List<String> EXTENSIONS =
      List.of(" ext. ", " ext.", " ext ", ", ext. ", " x", "x");

  private static final int FEWEST_DIGITS = 7;
  private static final int MOST_DIGITS = 15;

  /** With this many, a number does not go on over the end of its line. */
  private static final int ENOUGH_DIGITS = 10;

  private Phones() {}

  static @Nullable Span of(Digits number) {
    Folded text = number.text();
    int start = number.start();
    boolean hasPlus = text.at(start - 1) == '+' || text.slice(start - 2, start).equals("+ ");
    int groups = northAmerican(number);
    if (groups == 0) {
      groups = hasPlus ? international(number) : national(number);
    }
    if (groups == 0) {
      return null;
    }
    start -= hasPlus ? (text.at(start - 1) == '+' ? 1 : 2) : 0;
    start -= text.at(start - 1) == '(' && number.separator(0) == ')' ? 1 : 0;
    return new Span(start, withExtension(text, number.end(groups - 1)));
  }

  /** Each of these gives the number of groups that belong to it, or 0. */
  private static int northAmerican(Digits number) {
    int area = number.beginsWith(1, 3, 3, 4) && number.value(0) == 1 ? 1 : 0;
    if (area == 0 && !number.beginsWith(3, 3, 4)) {
      return 0;
    }
    int groups = area + 3;
    boolean isInSpaces = number.separator(area) == ' ' && number.separator(area + 1) == ' ';
    boolean isSum = number.separator(area) == ' ' && number.separator(area + 1) == '.';
    boolean hasExtension = number.text().at(number.end(groups - 1)) == 'x';
    return (number.standAlone(groups) || hasExtension)
            && !isSum
            && number.lineEnds(groups) <= 1
            && !(isInSpaces && (number.areInRow(groups) || number.value(area) < 200))
        ? groups
        : 0;
  }

  private static int international(Digits number) {
    boolean isOfAmerica = number.text().at(number.start()) == '1';
    int groups = extent(number, isOfAmerica ? 11 : MOST_DIGITS);
    int length = number.digits(groups).length();
    boolean isFraction = groups == 2 && number.separator(0) == '.' && length < 11;
    boolean isSum = number.text().at(number.start() - 1) == ' ' && length < 11;
    return length >= (isOfAmerica ? 11 : 8)
            && number.text().at(number.start()) != '0'
            && !isFraction
            && !isSum
            && !hasDecimals(number, groups)
        ? groups
        : 0;
  }

  private static int national(Digits number) {
    Folded text = number.text();
    boolean hasExitCode = text.slice(number.start(), number.start() + 2).equals("00");
    boolean hasTrunkCode = text.at(number.start()) == '0' && !hasExitCode;
    int groups = extent(number, hasTrunkCode ? 12 : MOST_DIGITS);
    int length = number.digits(groups).length();
    if (length < FEWEST_DIGITS || Dates.numeric(number) != null || hasDecimals(number, groups)) {
      return 0;
    }
    boolean hasAreaCode = text.at(number.start() - 1) == '(' && number.separator(0) == ')';
    boolean isShaped =
        (hasTrunkCode && length >= 10 && number.length(0) >= 2 && number.length(0) <= 5)
            || (hasTrunkCode && number.beginsWith(2, 3, 4) && number.separator(0) == '-')
            || (hasExitCode && length >= 12 && number.length(0) <= 5 && number.value(0) > 0)
            || (hasAreaCode
                && length >= 10
                && length <= 11
                && number.length(0) <= 3
                && groups == 3);
    boolean isPlain =
        isShaped
            && isEvenlyGrouped(number, groups)
            && number.standAlone(groups)
            && !number.areInRow(groups);
    return (isPlain || (number.follow(LABELS) && !hasLateSlash(number, groups))) ? groups : 0;
  }

  /** Tells it from a column of dates or fractions, and from a ZIP code with a number after it. */
  private static boolean isEvenlyGrouped(Digits number, int groups) {
    Folded text = number.text();
    char before = text.at(number.start() - 1);
    boolean isEven =
        before != '.'
            && !("/,".indexOf(before) >= 0 && Alphabet.isDigit(text.at(number.start() - 2)));
    for (int group = 1; group < groups; group++) {
      isEven &= number.length(group) > 1 && number.separator(group - 1) != '(';
    }
    return isEven && number.lineEnds(groups) <= 1 && !hasLateSlash(number, groups);
  }

  /** Only an area code is set off by one. */
  private static boolean hasLateSlash(Digits number, int groups) {
    return IntStream.range(1, groups - 1).anyMatch(group -> number.separator(group) == '/');
  }

  /** As many groups as can be one number. */
  private static int extent(Digits number, int mostDigits) {
    int groups = 0;
    for (int length = 0; groups < number.groups(); groups++) {
      if (length >= ENOUGH_DIGITS && endsNumber(number, groups - 1)) {
        break;
      }
      length += number.length(groups);
      if (length > mostDigits) {
        break;
      }
    }
    return groups;
  }

  private static boolean endsNumber(Digits number, int group) {
    char separator = number.separator(group);
    return number.text().at(number.end(group)) == '\n'
        || (separator != ' ' && number.isSpaced(group))
        || (separator == ' ' && group > 0 && "-.".indexOf(number.separator(group - 1)) >= 0);
  }

  /** Dots in a telephone number stand between all the groups that follow its codes. */
  private static boolean hasDecimals(Digits number, int groups) {
    for (int group = 0; group + 2 < groups; group++) {
      boolean isDot = number.separator(group) == '.';
      boolean nextIsDot = number.separator(group + 1) == '.';
      if (isDot ? !nextIsDot : nextIsDot && group > 1) {
        return true;
      }
    }
    return false;
  }

  private static int withExtension(Folded text, int end) {
    for (String label : EXTENSIONS) {
      int at = end + label.length();
      if (Alphabet.isDigit(text.at(at)) && text.slice(end, at).equals(label)) {
        return new Digits(text, at).end(0);
      }
    }
    return end;
  }
}
