package io.pdfworks.engine.search;

import io.pdfworks.engine.search.PresetFinder.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes e-mail addresses, also those that the end of a line cuts in two. */
final class Emails {
  private static final int LONGEST_PART = 255;

  private static final List<String> USUAL_ENDINGS =
      List.of(".com", ".org", ".net", ".edu", ".gov", ".uk", ".au", ".de", ".fr", ".jp", ".br");

  /** After these, a word with a full stop is the start of an address and ends no sentence. */
  private static final List<String> LEAD_INS =
      List.of(": ", ":", "<", "(", " at ", " to ", "mail ", "ontact ", " or ");

  private Emails() {}

  static @Nullable Span around(Folded text, int sign) {
    int nameEnd = Folded.isBlank(text.at(sign - 1)) ? sign - 1 : sign;
    int from = nameStart(text, nameEnd);
    if (from == nameEnd) {
      return null;
    }
    if (text.at(from - 1) == '\n' && continuesName(text, from)) {
      from = nameStart(text, from - 1);
    }
    while (from < nameEnd && ".'-".indexOf(text.at(from)) >= 0) {
      from++;
    }
    int domain = Folded.isBlank(text.at(sign + 1)) ? sign + 2 : sign + 1;
    int to = domainEnd(text, domain);
    // With a space it may be "follow us @acme.news" or "10 @ 2.50ea".
    boolean isSpaced = text.at(sign - 1) == ' ' || text.at(sign + 1) == ' ';
    boolean isAddress = isSpaced ? endsAsUsual(text, domain, to) : isDomain(text, domain, to);
    return isAddress && from < nameEnd ? new Span(from, to) : null;
  }

  private static int nameStart(Folded text, int end) {
    int at = end;
    while (end - at < LONGEST_PART
        && (text.continuesWord(at - 1) || "._%+-'".indexOf(text.at(at - 1)) >= 0)) {
      at--;
    }
    return at;
  }

  private static boolean continuesName(Folded text, int lineStart) {
    int start = nameStart(text, lineStart - 1);
    if (!text.continuesWord(start) || text.at(start - 1) == '@') {
      return false;
    }
    char last = text.at(lineStart - 2);
    String before = " " + text.slice(start - 10, start);
    return last == '_'
        || text.at(lineStart) == '.'
        || (last == '.' && !text.wasCapital(start) && LEAD_INS.stream().anyMatch(before::endsWith));
  }

  private static int domainEnd(Folded text, int start) {
    int lineEnd = labelsEnd(text, start);
    int end = trimmed(text, start, lineEnd);
    if (text.at(lineEnd) != '\n') {
      return end;
    }
    int rest = labelsEnd(text, lineEnd + 1);
    int joined = trimmed(text, start, rest);
    boolean goesOn =
        isDomain(text, start, end)
            ? endsAsUsual(text, start, joined)
                && (!endsAsUsual(text, start, end) || text.at(lineEnd + 1) == '.')
            : isDomain(text, start, joined);
    return goesOn && text.at(rest) != '@' ? joined : end;
  }

  private static int labelsEnd(Folded text, int start) {
    int at = start;
    while (at - start < LONGEST_PART
        && (text.continuesWord(at) || text.at(at) == '.' || text.at(at) == '-')) {
      at++;
    }
    return at;
  }

  private static int trimmed(Folded text, int start, int end) {
    int at = end;
    while (at > start && !text.continuesWord(at - 1)) {
      at--;
    }
    return at;
  }

  private static boolean isDomain(Folded text, int start, int end) {
    String domain = domain(text, start, end);
    int dot = domain.lastIndexOf('.');
    return dot > 0 && dot + 2 < domain.length() && !Alphabet.isDigit(domain.charAt(dot + 1));
  }

  private static boolean endsAsUsual(Folded text, int start, int end) {
    return USUAL_ENDINGS.stream().anyMatch(domain(text, start, end)::endsWith);
  }

  private static String domain(Folded text, int start, int end) {
    return text.slice(start, end).replace(" ", "");
  }
}
