package io.pdfworks.engine.tools.stamps;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Position;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** The options that the tools of this package share, each tool with its own defaults. */
final class StampOptions {
  static final OptionType<Double> FONT_SIZE = OptionType.number(1, 1000);

  static final Option<Boolean> BOLD =
      Option.withDefault("bold", OptionType.FLAG, Json.FALSE, "Writes in bold.");

  static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages",
          OptionType.PAGES,
          Json.value("all"),
          "The pages to stamp, such as \"2-\" or \"odd\".");

  static final Option<Integer> START =
      Option.withDefault(
          "start",
          OptionType.whole(0, 2_000_000_000),
          Json.value(1),
          "The number of the first stamped page.");

  private static final OptionType<Position> POSITION = OptionType.oneOf(Position.values());

  private StampOptions() {}

  static Option<Double> fontSize(int fallback) {
    return Option.withDefault(
        "fontSize", FONT_SIZE, Json.value(fallback), "Text that would not fit is made smaller.");
  }

  static Option<Color> color(String fallback) {
    return Option.withDefault(
        "color", Color.TYPE, Json.value(fallback), "The text's colour, as #rrggbb.");
  }

  static Option<Double> margin(int fallback) {
    return Option.withDefault(
        "margin",
        OptionType.number(0, 1000),
        Json.value(fallback),
        "The distance from the page's edge.");
  }

  static Option<Position> position(String fallback) {
    return Option.withDefault(
        "position",
        new OptionType<>(
            POSITION.schema(), (value, param) -> POSITION.reader().read(respelt(value), param)),
        Json.value(fallback),
        "Where on the page, as it is displayed.");
  }

  /** The indexes of the chosen pages, each once and in order. It warns if there is none. */
  static List<Integer> chosenPages(Workbench bench) {
    Document document = bench.document();
    List<Integer> chosen =
        List.copyOf(new TreeSet<>(bench.indexes(bench.options().get(PAGES).orAll(), document)));
    if (chosen.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.NOTHING_CHANGED,
              document.quotedName() + " has none of the chosen pages, so nothing was stamped.");
    }
    return chosen;
  }

  /** Forgives other spellings of a name, but no name that could mean two places, such as "left". */
  private static JsonValue respelt(JsonValue value) {
    if (!value.isString()) {
      return value;
    }
    String name = value.asString().trim().toLowerCase(Locale.ROOT);
    return Json.value(
        name.replace('_', '-')
            .replace(' ', '-')
            .replace("centre", "center")
            .replace("middle-center", "center"));
  }
}
