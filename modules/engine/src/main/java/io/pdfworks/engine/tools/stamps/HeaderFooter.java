package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Position;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes up to three texts along the top of each page and three along the bottom. */
final class HeaderFooter implements Tool {
  private record Slot(Option<Format> option, Position position) {
    static Slot of(String name, Position position, String where) {
      return new Slot(
          Option.optional(name, Format.TYPE, "A format for the " + where + "."), position);
    }
  }

  private static final Option<Format> FORMAT =
      Option.optional("format", Format.TYPE, "What to write at position. " + Format.HELP);
  private static final Option<Position> POSITION = StampOptions.position("top-center");
  private static final List<Slot> SLOTS =
      List.of(
          Slot.of("headerLeft", Position.TOP_LEFT, "top left"),
          Slot.of("headerCenter", Position.TOP_CENTER, "top center"),
          Slot.of("headerRight", Position.TOP_RIGHT, "top right"),
          Slot.of("footerLeft", Position.BOTTOM_LEFT, "bottom left"),
          Slot.of("footerCenter", Position.BOTTOM_CENTER, "bottom center"),
          Slot.of("footerRight", Position.BOTTOM_RIGHT, "bottom right"));
  private static final Option<Double> FONT_SIZE = StampOptions.fontSize(10);
  private static final Option<Color> COLOR = StampOptions.color("#000000");
  private static final Option<Double> MARGIN = StampOptions.margin(28);

  @Override
  public ToolSpec spec() {
    List<Option<?>> options = new ArrayList<>(List.of(FORMAT, POSITION));
    SLOTS.forEach(slot -> options.add(slot.option()));
    options.addAll(
        List.of(
            StampOptions.START, FONT_SIZE, StampOptions.BOLD, COLOR, MARGIN, StampOptions.PAGES));
    return ToolSpec.forOneFile(
        "header-footer",
        "Add header and footer",
        "/add-header-footer-to-pdf",
        "stamp",
        "Put a title, the date or the file's name along the top and bottom of each page.",
        options);
  }

  @Override
  public void check(Options options, int fileCount) {
    if (formats(options).isEmpty()) {
      throw Options.invalid(
          FORMAT.name(),
          "is missing or empty. Give it, or a text such as headerLeft or footerCenter.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Lettering.Style style =
        new Lettering.Style(
            options.get(FONT_SIZE), options.get(StampOptions.BOLD), options.get(COLOR), null);
    RunningText text = new RunningText(formats(options), Numerals.DECIMAL, false, null);
    return bench
        .answers()
        .pdf(bench.stemWith("stamped"), text.stamp(bench, style, options.get(MARGIN)));
  }

  private static SortedMap<Position, Format> formats(Options options) {
    List<Slot> slots = new ArrayList<>(SLOTS);
    slots.add(new Slot(FORMAT, options.get(POSITION)));
    SortedMap<Position, Format> formats = new TreeMap<>();
    for (Slot slot : slots) {
      Format format = options.find(slot.option()).orElse(null);
      Format rival =
          format == null || format.isBlank() ? null : formats.put(slot.position(), format);
      if (rival != null) {
        throw Options.invalid(
            POSITION.name(),
            "puts format where "
                + rival.param()
                + " is. Choose another position, or leave one out.");
      }
    }
    return formats;
  }
}
