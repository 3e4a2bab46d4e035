package io.pdfworks.engine.edit.additions;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Standards;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.text.TextLine;
import java.util.List;
import java.util.Locale;

/** {@code date}. */
record AddDate(Options given, Bounds box, String param) implements Edit {
  private static final List<String> FORMATS =
      List.of(
          "yyyy-mm-dd", "mm/dd/yyyy", "dd/mm/yyyy", "dd.mm.yyyy", "d mmmm yyyy", "mmmm d, yyyy");

  private static final Option<String> FORMAT =
      Option.withDefault(
          "format",
          new OptionType<>(
                  new JsonObject(OptionType.TEXT.schema())
                      .add("enum", Json.array(FORMATS.toArray(new String[0]))),
                  OptionType.TEXT.reader())
              .map(AddDate::readFormat),
          Json.value(FORMATS.get(0)),
          "How to write it. mmmm is the month's English name.");
  private static final Option<Moment> DATE =
      Option.optional(
          "date",
          OptionType.TEXT.map(AddDate::readDate),
          "As YYYY-MM-DD. Left out, the day of the run in UTC.");

  static final EditType TYPE =
      new EditType(
          "date",
          "Writes a date on one line, smaller if the rectangle is too narrow.",
          TextStyle.after(Regions.and(FORMAT, DATE)),
          (given, param) -> new AddDate(given, Regions.withArea(given, param), param));

  @Override
  public void apply(Desk desk) {
    desk.pageOf(given, param).ifPresent(leaf -> write(desk, Overlay.of(leaf, box, param)));
  }

  private void write(Desk desk, Overlay place) {
    TextStyle asked = TextStyle.of(given);
    Moment day = given.find(DATE).orElse(desk.supplies().now());
    TextLine line = desk.typesetter().set(spell(day), asked.font(), param);
    double fontSize = Math.min(asked.fontSize(), place.seen().width() / line.width());
    TextStyle style = new TextStyle(asked.font(), fontSize, asked.color(), asked.align());
    Standards.of(desk).conformance().allowForUntagged("added content");
    Covers.of(desk).watch(place, Covers.Addition.OTHER);
    place.draw(place.placed(TextBox.draw(desk, List.of(line), style, place.size())));
  }

  /** The month's name goes in last, since it may have the letters of a field. */
  private String spell(Moment day) {
    return given
        .get(FORMAT)
        .replace("mmmm", "*")
        .replace("yyyy", Wording.padded(day.year(), 4))
        .replace("mm", Wording.padded(day.month(), 2))
        .replace("dd", Wording.padded(day.day(), 2))
        .replace("d", Integer.toString(day.day()))
        .replace("*", day.monthName());
  }

  private static String readFormat(String text, String param) {
    String format = text.toLowerCase(Locale.ROOT);
    if (!FORMATS.contains(format)) {
      throw Options.invalid(param, "must be one of " + String.join("; ", FORMATS) + ".");
    }
    return format;
  }

  private static Moment readDate(String text, String param) {
    if (text.matches("[0-9]{4}-[0-9]{2}-[0-9]{2}")) {
      int year = Integer.parseInt(text.substring(0, 4));
      int month = Integer.parseInt(text.substring(5, 7));
      int day = Integer.parseInt(text.substring(8));
      if (day >= 1 && day <= daysIn(month, year)) {
        return new Moment(year, month, day, 0, 0, 0);
      }
    }
    throw Options.invalid(
        param, "must be a day of the calendar written as YYYY-MM-DD, such as 2026-03-31.");
  }

  private static int daysIn(int month, int year) {
    return switch (month) {
      case 1, 3, 5, 7, 8, 10, 12 -> 31;
      case 4, 6, 9, 11 -> 30;
      case 2 -> year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
      default -> 0;
    };
  }
}
