package io.pdfworks.engine.sheets;

import io.pdfworks.engine.facilities.SheetWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a document writes numbers and dates. {@code 1,234} and {@code 03/04/2025} can be read in two
 * ways, so the cells that cannot decide for them.
 *
 * @param decimal the mark before a fraction, or 0 where nothing is to be read as a number
 * @param dayVotes above 0 where the day comes first, and 0 where no date says
 */
public record Notation(char decimal, int dayVotes) {
  public static final Notation TEXT = new Notation('\0', 0);

  /** Where the texts say nothing, the fallback holds. */
  public static Notation of(List<String> texts, Notation fallback) {
    int pointVotes = 0;
    int dayVotes = 0;
    for (String text : texts) {
      Amount amount = Amount.of(text);
      if (amount != null) {
        pointVotes += vote(amount.read('.'), amount.read(','));
      }
      dayVotes += vote(Dates.read(text, true), Dates.read(text, false));
    }
    return new Notation(
        pointVotes == 0 ? fallback.decimal : pointVotes > 0 ? '.' : ',',
        dayVotes == 0 ? fallback.dayVotes : dayVotes);
  }

  /** A column of codes, some with a zero in front, stays text as a whole. */
  static boolean areCodes(List<String> column) {
    return column.stream().anyMatch(text -> text.matches("0[0-9]+"));
  }

  SheetWriter.Value valueOf(String text) {
    if (decimal == '\0') {
      return new SheetWriter.Words(text);
    }
    SheetWriter.Day day = Dates.read(text, dayVotes > 0);
    if (day != null
        && (dayVotes != 0 || !text.contains("/"))
        && (dayVotes != 0 || day.equals(Dates.read(text, true)))) {
      return day;
    }
    Amount amount = Amount.of(text);
    SheetWriter.Figure figure = amount == null ? null : amount.read(decimal);
    return figure == null ? new SheetWriter.Words(text) : figure;
  }

  private static int vote(@Nullable Object one, @Nullable Object other) {
    return (one == null ? 0 : 1) - (other == null ? 0 : 1);
  }
}
