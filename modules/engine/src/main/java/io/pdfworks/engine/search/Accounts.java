package io.pdfworks.engine.search;

import io.pdfworks.engine.search.PresetFinder.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes the numbers of cards, bank accounts and US social security. */
final class Accounts {
  private static final List<String> SSN_LABELS =
      List.of("ssn", "ss#", "ss #", "ss no", "s.s.", "social sec", "soc. sec", "itin", "taxpayer");

  /** The countries whose IBANs have 15 characters, 16, and so on. */
  private static final List<String> COUNTRIES_BY_LENGTH =
      List.of(
          "no",
          "be",
          "",
          "dk fi fk fo gl nl sd",
          "mk si",
          "at ba ee kz lt lu mn xk",
          "ch hr li lv",
          "bg bh cr de gb ge ie me rs va",
          "ae gi il iq om so tl",
          "ad cz es md pk ro sa se sk tn vg",
          "ao cv ly mz pt st",
          "dz ir is tr",
          "bi cm dj fr gr it mc mg mr sm",
          "al az bj by ci cy do gt hn hu lb ma ml ni pl sn sv",
          "br eg ps qa ua",
          "jo kw mu ye",
          "mt sc",
          "lc",
          "ru");

  private static final int SHORTEST_IBAN = 15;

  private static final List<int[]> CARD_GROUPINGS =
      List.of(
          new int[] {4, 4, 4, 4},
          new int[] {4, 6, 5},
          new int[] {4, 6, 4},
          new int[] {4, 4, 5},
          new int[] {4, 4, 4, 1},
          new int[] {4, 4, 4, 2},
          new int[] {4, 4, 4, 3},
          new int[] {4, 4, 4, 4, 3});

  private Accounts() {}

  static @Nullable Span socialSecurity(Digits number) {
    if (number.beginsWith(9)) {
      return number.follow(SSN_LABELS) ? number.span(1) : null;
    }
    if (!number.beginsWith(3, 2, 4)) {
      return null;
    }
    char separator = number.separator(0);
    boolean isPlain =
        separator == number.separator(1)
            && number.standAlone(3)
            && (separator == '-' || separator == '.' || (separator == ' ' && !number.areInRow(3)));
    return isPlain || number.follow(SSN_LABELS) ? number.span(3) : null;
  }

  /** In one piece, or grouped as cards print it. */
  static @Nullable Span card(Digits number) {
    Span longest = null;
    int length = 0;
    for (int last = 0; last < number.groups() && length < 19; last++) {
      length += number.length(last);
      if (length >= 13 && length <= 19 && isCard(number, last + 1)) {
        longest = number.span(last + 1);
      }
      if (number.length(last) < 4 || " -.".indexOf(number.separator(last)) < 0) {
        break;
      }
    }
    return longest;
  }

  private static boolean isCard(Digits number, int groups) {
    String digits = number.digits(groups);
    int issuer = number.value(0);
    boolean isInFours = groups == 4 && number.beginsWith(4, 4, 4, 4);
    boolean isIssued = (issuer >= 2200 && issuer <= 2720) || (issuer >= 3000 && issuer < 7000);
    boolean isYear = issuer >= 1900 && issuer < 2100;
    boolean isGrouped =
        groups == 1
            || CARD_GROUPINGS.stream()
                .anyMatch(lengths -> lengths.length == groups && number.beginsWith(lengths))
            || (groups == 2 && number.text().at(number.end(0)) == '\n' && digits.length() == 16);
    return isGrouped && (isIssued || (isInFours && !isYear)) && passesLuhn(digits);
  }

  private static boolean passesLuhn(String digits) {
    int sum = 0;
    for (int place = 0; place < digits.length(); place++) {
      int weighted = (digits.charAt(digits.length() - 1 - place) - '0') << (place & 1);
      sum += weighted > 9 ? weighted - 9 : weighted;
    }
    return sum % 10 == 0;
  }

  static @Nullable Span iban(Folded text, int start) {
    int check = start + (Folded.isBlank(text.at(start + 2)) ? 3 : 2);
    if (!Alphabet.isDigit(text.at(check))
        || !Alphabet.isAsciiLetter(text.at(start))
        || !Alphabet.isAsciiLetter(text.at(start + 1))
        || !Alphabet.isDigit(text.at(check + 1))
        || !(text.isBoundary(start) || text.slice(start - 4, start).equals("iban"))) {
      return null;
    }
    int length = ibanLength(text.slice(start, start + 2));
    StringBuilder code = new StringBuilder();
    int at = start;
    for (int gap = 0; code.length() < length && gap <= 3; at++) {
      char c = text.at(at);
      if (Alphabet.isDigit(c) || Alphabet.isAsciiLetter(c)) {
        code.append(c);
        gap = 0;
      } else if (" \n-.".indexOf(c) >= 0) {
        gap++;
      } else {
        return null;
      }
    }
    boolean isWhole = length > 0 && code.length() == length && text.isBoundary(at);
    return isWhole && passesMod97(code.substring(4) + code.substring(0, 4))
        ? new Span(start, at)
        : null;
  }

  private static int ibanLength(String country) {
    for (int index = 0; index < COUNTRIES_BY_LENGTH.size(); index++) {
      if (COUNTRIES_BY_LENGTH.get(index).contains(country)) {
        return SHORTEST_IBAN + index;
      }
    }
    return 0;
  }

  private static boolean passesMod97(String code) {
    int rest = 0;
    for (int at = 0; at < code.length(); at++) {
      char c = code.charAt(at);
      rest = (Alphabet.isDigit(c) ? 10 * rest + c - '0' : 100 * rest + c - 'a' + 10) % 97;
    }
    return rest == 1;
  }
}
