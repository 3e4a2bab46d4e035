package io.pdfworks.engine.tools.web;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.facilities.WebPrinter.Layout;
import io.pdfworks.engine.facilities.WebPrinter.Margins;
import io.pdfworks.engine.facilities.WebPrinter.Media;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.Paper;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options of {@code html-to-pdf}. What is not given is left to the page's own styles. */
final class PrintOptions {
  /** Two of these still leave something of the smallest paper. */
  private static final OptionType<Double> LENGTH = OptionType.number(0, 200);

  private static final int ROOM_FOR_A_LINE = 18;

  private static final Option<Paper> PAPER =
      Option.optional(
          "paper",
          OptionType.oneOf(Paper.values()),
          "The size of the pages. Without it, the page's own @page rule decides, or else A4.");
  private static final Option<Orientation> ORIENTATION =
      Option.withDefault(
          "orientation",
          OptionType.oneOf(Orientation.values()),
          Json.value("auto"),
          "How the paper lies; auto follows the page's own @page rule.");
  private static final Option<Double> MARGIN =
      Option.optional(
          "margin",
          LENGTH,
          "Points to leave empty along each edge. Without it, @page decides, or else 36.");
  private static final Option<Double> TOP = side("top");
  private static final Option<Double> RIGHT = side("right");
  private static final Option<Double> BOTTOM = side("bottom");
  private static final Option<Double> LEFT = side("left");
  private static final Option<Options> MARGINS =
      Option.optional(
          "margins",
          OptionType.object(List.of(TOP, RIGHT, BOTTOM, LEFT)),
          "The margins of single sides, in place of margin.");
  private static final Option<RunningLine> HEADER = line("header", "top");
  private static final Option<RunningLine> FOOTER = line("footer", "bottom");
  private static final Option<Integer> SCALE =
      Option.withDefault(
          "scale", OptionType.whole(10, 200), Json.value(100), "The content's size, in per cent.");
  private static final Option<Boolean> BACKGROUNDS =
      Option.withDefault(
          "backgrounds", OptionType.FLAG, Json.TRUE, "Prints background colours and pictures.");
  private static final Option<Media> MEDIA =
      Option.withDefault(
          "media",
          OptionType.oneOf(Media.values()),
          Json.value("print"),
          "Whether the page's styles for print or those for a screen apply.");
  static final Option<String> ENTRY =
      Option.optional(
          "entry", OptionType.TEXT, "The page to print, in a zip that holds several: its path.");

  static final List<Option<?>> ALL =
      List.of(
          PAPER, ORIENTATION, MARGIN, MARGINS, HEADER, FOOTER, SCALE, BACKGROUNDS, MEDIA, ENTRY);

  private PrintOptions() {}

  static void check(Options options) {
    requireRoom(options, HEADER, TOP);
    requireRoom(options, FOOTER, BOTTOM);
  }

  static Layout layout(Options options, String date, String fileName) {
    return new Layout(
        options.find(PAPER).orElse(null),
        options.get(ORIENTATION),
        new Margins(
            margin(options, TOP),
            margin(options, RIGHT),
            margin(options, BOTTOM),
            margin(options, LEFT)),
        options.find(HEADER).orElse(RunningLine.NONE).filled(date, fileName),
        options.find(FOOTER).orElse(RunningLine.NONE).filled(date, fileName),
        options.get(SCALE),
        options.get(BACKGROUNDS),
        options.get(MEDIA));
  }

  private static void requireRoom(Options options, Option<RunningLine> line, Option<Double> side) {
    Double margin = margin(options, side);
    boolean isGiven = !options.find(line).orElse(RunningLine.NONE).tokens().isEmpty();
    if (isGiven && margin != null && margin < ROOM_FOR_A_LINE) {
      throw Options.invalid(
          line.name(),
          "is printed in the "
              + side.name()
              + " margin, which is too narrow. Make that "
              + ROOM_FOR_A_LINE
              + " points or more.");
    }
  }

  private static @Nullable Double margin(Options options, Option<Double> side) {
    return options
        .find(MARGINS)
        .flatMap(sides -> sides.find(side))
        .orElse(options.find(MARGIN).orElse(null));
  }

  private static Option<Double> side(String name) {
    return Option.optional(name, LENGTH, "Points to leave empty at the " + name + ".");
  }

  private static Option<RunningLine> line(String name, String side) {
    return Option.optional(
        name,
        RunningLine.TYPE,
        "Plain text for the "
            + side
            + " of each page. {page}, {pages}, {date}, {title} and {filename} are filled in; {{ and }} give braces.");
  }
}
