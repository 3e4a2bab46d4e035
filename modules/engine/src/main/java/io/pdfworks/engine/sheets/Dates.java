package io.pdfworks.engine.sheets;

import io.pdfworks.engine.facilities.SheetWriter;
import org.jspecify.annotations.Nullable;

/** Reads dates that are written in digits, with a year of four. */
final class Dates {
  private static final int[] DAYS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

  /** Excel knows no earlier year, and has a day too many in this one. */
  private static final int EXCELS_FIRST_YEAR = 1900;

  private Dates() {}

  /** With dots the day is first, and with the year in front it is last, whatever is asked. */
  static SheetWriter.@Nullable Day read(String text, boolean isDayFirst) {
    if (text.length() < 8 || text.length() > 10) {
      return null;
    }
    if (text.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}")) {
      String[] parts = text.split("-", -1);
      return day(parts[0], parts[1], parts[2], "yyyy\\-mm\\-dd");
    }
    String mark = text.contains(".") ? "." : text.contains("/") ? "/" : "-";
    String[] parts = text.replace(mark, " ").split(" ", -1);
    if (text.contains(" ") || !String.join(" ", parts).matches("[0-9]{1,2} [0-9]{1,2} [0-9]{4}")) {
      return null;
    }
    int day = isDayFirst || mark.equals(".") ? 0 : 1;
    String first = (day == 0 ? "d" : "m").repeat(parts[0].length());
    String second = (day == 0 ? "m" : "d").repeat(parts[1].length());
    return day(
        parts[2], parts[1 - day], parts[day], first + "\\" + mark + second + "\\" + mark + "yyyy");
  }

  private static SheetWriter.@Nullable Day day(
      String years, String months, String days, String format) {
    int year = Integer.parseInt(years);
    int month = Integer.parseInt(months);
    int day = Integer.parseInt(days);
    boolean isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    boolean exists =
        month >= 1
            && month <= 12
            && day >= 1
            && day <= DAYS[month - 1] + (month == 2 && isLeap ? 1 : 0);
    return exists && year > EXCELS_FIRST_YEAR
        ? new SheetWriter.Day(year, month, day, format)
        : null;
  }
}
