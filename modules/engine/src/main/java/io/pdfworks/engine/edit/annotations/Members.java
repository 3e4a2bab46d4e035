package io.pdfworks.engine.edit.annotations;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Regions;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.stamp.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The members that several of the annotation edits have. */
final class Members {
  static final OptionType<Double> OPACITY_TYPE = OptionType.number(0, 1);
  static final OptionType<Double> LINE_WIDTH_TYPE = OptionType.number(0, 200);

  static final Option<String> COMMENT =
      Option.optional("comment", OptionType.TEXT, "What a reader shows when it is opened.");
  static final Option<String> AUTHOR = Option.optional("author", OptionType.TEXT, "Who made it.");
  static final Option<Double> OPACITY =
      Option.withDefault("opacity", OPACITY_TYPE, Json.value(1), "From 0, unseen, to 1, solid.");
  static final Option<Double> LINE_WIDTH =
      Option.withDefault("lineWidth", LINE_WIDTH_TYPE, Json.value(2), "In points.");
  static final Option<Color> FILL =
      Option.optional(
          "fill", Color.TYPE, "The colour inside it. Left out, the page shows through.");

  static final Option<Color> YELLOW = color("#ffe600");
  static final Option<Color> RED = color("#d92d20");

  private Members() {}

  /** Those of a kind, and then those that all kinds have. */
  static List<Option<?>> of(List<Option<?>> first, Option<?>... more) {
    List<Option<?>> all = new ArrayList<>(first);
    all.addAll(Arrays.asList(more));
    all.addAll(List.of(COMMENT, AUTHOR, OPACITY));
    return all;
  }

  static List<Option<?>> onPage(Option<?>... own) {
    return of(List.of(Regions.PAGE), own);
  }

  static List<Option<?>> inRegion(Option<?>... own) {
    return of(Regions.and(), own);
  }

  static <T> OptionType<List<T>> someOf(OptionType<T> item) {
    return item.list()
        .map((items, param) -> {
          if (items.isEmpty()) {
            throw Options.invalid(param, "is empty. Give at least one item.");
          }
          return items;
        });
  }

  static void requireOneOf(Options given, Option<?> one, Option<?> other, String param) {
    if (given.has(one) == given.has(other)) {
      throw Options.invalid(
          param,
          "needs either "
              + Wording.quoted(one.name())
              + " or "
              + Wording.quoted(other.name())
              + ". Give one of them.");
    }
  }

  private static Option<Color> color(String usual) {
    return Option.withDefault("color", Color.TYPE, Json.value(usual), "Its colour.");
  }
}
