package io.pdfworks.engine.run;

import java.util.List;

/** A time in UTC, to the second. The browser's class library has no {@code java.time}. */
public record Moment(int year, int month, int day, int hour, int minute, int second) {
  private static final List<String> MONTHS =
      List.of(
          "January",
          "February",
          "March",
          "April",
          "May",
          "June",
          "July",
          "August",
          "September",
          "October",
          "November",
          "December");
  private static final int DAYS_IN_400_YEARS = 146_097;
  private static final int DAYS_FROM_MARCH_OF_YEAR_ZERO_TO_EPOCH = 719_468;

  /** Counts years from March, which puts the leap day last. */
  public static Moment ofEpochMillis(long millis) {
    long seconds = Math.floorDiv(millis, 1000L);
    int secondOfDay = (int) Math.floorMod(seconds, 86_400L);
    long days = Math.floorDiv(seconds, 86_400L) + DAYS_FROM_MARCH_OF_YEAR_ZERO_TO_EPOCH;
    long era = Math.floorDiv(days, (long) DAYS_IN_400_YEARS);
    int dayOfEra = (int) (days - era * DAYS_IN_400_YEARS);
    int yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36_524 - dayOfEra / 146_096) / 365;
    int dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100);
    int monthFromMarch = (5 * dayOfYear + 2) / 153;
    int month = (monthFromMarch + 2) % 12 + 1;
    return new Moment(
        (int) (era * 400 + yearOfEra + (month <= 2 ? 1 : 0)),
        month,
        dayOfYear - (153 * monthFromMarch + 2) / 5 + 1,
        secondOfDay / 3600,
        secondOfDay / 60 % 60,
        secondOfDay % 60);
  }

  /** In English. */
  public String monthName() {
    return MONTHS.get(month - 1);
  }

  public String asPdfDate() {
    return "D:" + date("") + time("") + "Z";
  }

  public String asRfc3339() {
    return date("-") + "T" + time(":") + "Z";
  }

  private String date(String separator) {
    return String.join(
        separator, Wording.padded(year, 4), Wording.padded(month, 2), Wording.padded(day, 2));
  }

  private String time(String separator) {
    return String.join(
        separator, Wording.padded(hour, 2), Wording.padded(minute, 2), Wording.padded(second, 2));
  }
}
