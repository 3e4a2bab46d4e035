package io.pdfworks.engine.tools.stamps;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Position;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes each page's number on it. */
final class PageNumbers implements Tool {
  private static final Option<Format> FORMAT =
      Option.withDefault(
          "format", Format.TYPE, Json.value("{page}"), "What to write. " + Format.HELP);
  private static final Option<Position> POSITION = StampOptions.position("bottom-center");
  private static final Option<Numerals> NUMERALS =
      Option.withDefault(
          "numerals",
          OptionType.oneOf(Numerals.values()),
          Json.value("decimal"),
          "How to write the numbers.");
  private static final Option<Boolean> MIRROR =
      Option.withDefault(
          "mirror",
          OptionType.FLAG,
          Json.FALSE,
          "Swaps left and right on pages that get an even number.");
  private static final Option<Double> FONT_SIZE = StampOptions.fontSize(11);
  private static final Option<Color> COLOR = StampOptions.color("#000000");
  private static final Option<Double> MARGIN = StampOptions.margin(28);

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "page-numbers",
        "Add page numbers",
        "/add-page-numbers-to-pdf",
        "stamp",
        "Number the pages, in the place and the style that you choose.",
        List.of(
            FORMAT,
            StampOptions.START,
            POSITION,
            NUMERALS,
            MIRROR,
            FONT_SIZE,
            StampOptions.BOLD,
            COLOR,
            MARGIN,
            StampOptions.PAGES));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (options.get(FORMAT).isBlank()) {
      throw Options.invalid(
          FORMAT.name(), "is empty. Write something such as Page {page} of {pages}.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    SortedMap<Position, Format> formats = new TreeMap<>();
    formats.put(options.get(POSITION), options.get(FORMAT));
    Lettering.Style style =
        new Lettering.Style(
            options.get(FONT_SIZE), options.get(StampOptions.BOLD), options.get(COLOR), null);
    RunningText text =
        new RunningText(
            formats, options.get(NUMERALS), options.get(MIRROR), Stamp.Kind.PAGE_NUMBER);
    return bench
        .answers()
        .pdf(bench.stemWith("numbered"), text.stamp(bench, style, options.get(MARGIN)));
  }
}
