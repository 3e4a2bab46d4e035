package io.pdfworks.engine.cos;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns PDF's dates and RFC 3339's into one another. Both keep their time zone. */
public final class DateSpelling {
  private static final Pattern OF_PDF =
      Pattern.compile("(?:D:)?([0-9]{4,14})(?:Z.*|([+-][0-9]{2})'?([0-9]{2})?'?)?");
  private static final Pattern OF_RFC_3339 =
      Pattern.compile(
          "([0-9]{4})-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
              + "(?:[Tt ]((?:[01][0-9]|2[0-3]):[0-5][0-9])(:[0-5][0-9])?(?:\\.[0-9]+)?"
              + "(?:[Zz]|([+-](?:[01][0-9]|2[0-3]):[0-5][0-9]))?)?");

  /** What the parts of a date are when they are left out. */
  private static final String EARLIEST = "00000101000000";

  private DateSpelling() {}

  /** What is no PDF date is given as it stands. */
  public static String fromPdf(String date) {
    Matcher parts = OF_PDF.matcher(date);
    if (!parts.matches() || parts.group(1).length() % 2 != 0) {
      return date;
    }
    StringBuilder text =
        new StringBuilder(parts.group(1) + EARLIEST.substring(parts.group(1).length()));
    text.insert(12, ':').insert(10, ':').insert(8, 'T').insert(6, '-').insert(4, '-');
    return text + (parts.group(2) == null ? "Z" : parts.group(2) + ":" + group(parts, 3, "00"));
  }

  /** Takes what {@link #complete} gives. */
  public static String toPdf(String date) {
    String zone = date.substring(19);
    return "D:"
        + date.substring(0, 19).replace("-", "").replace("T", "").replace(":", "")
        + (zone.equals("Z") ? zone : zone.replace(':', '\'') + "'");
  }

  /** To the second and with a zone, which is UTC unless it says; null if there is no such day. */
  public static @Nullable String complete(String typed) {
    Matcher parts = OF_RFC_3339.matcher(typed);
    if (!parts.matches()
        || Integer.parseInt(parts.group(3))
            > daysIn(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))) {
      return null;
    }
    return typed.substring(0, 10)
        + "T"
        + group(parts, 4, "00:00")
        + group(parts, 5, ":00")
        + group(parts, 6, "Z");
  }

  private static int daysIn(int year, int month) {
    return switch (month) {
      case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
      case 4, 6, 9, 11 -> 30;
      default -> 31;
    };
  }

  private static String group(Matcher parts, int number, String fallback) {
    return Objects.requireNonNullElse(parts.group(number), fallback);
  }
}
