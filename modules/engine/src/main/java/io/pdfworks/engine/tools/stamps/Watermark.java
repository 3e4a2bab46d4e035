package io.pdfworks.engine.tools.stamps;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Artwork;
import io.pdfworks.engine.stamp.Color;
import io.pdfworks.engine.stamp.Conformance;
import io.pdfworks.engine.stamp.Drawing;
import io.pdfworks.engine.stamp.Lettering;
import io.pdfworks.engine.stamp.Position;
import io.pdfworks.engine.stamp.Stamp;
import io.pdfworks.engine.stamp.StampText;
import io.pdfworks.engine.stamp.Stamper;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.pdfbox.cos.COSDictionary;

/** Lays text, a picture or a page of another PDF over or under pages. */
final class Watermark implements Tool {
  private static final Option<String> TEXT =
      Option.optional(
          "text",
          StampText.TYPE,
          "What to write; it may have line breaks. Or send a picture or a PDF as a second file.");
  private static final Option<Double> OPACITY =
      Option.withDefault(
          "opacity", OptionType.number(0, 1), Json.parse("0.3"), "1 hides what lies below.");
  private static final Option<Double> ROTATION =
      Option.optional(
          "rotation",
          OptionType.number(-360, 360),
          "Degrees counter-clockwise. Left out, it is 45 for text and 0 for a file.");
  private static final Option<Position> POSITION = StampOptions.position("center");
  private static final Option<Boolean> TILE =
      Option.withDefault("tile", OptionType.FLAG, Json.FALSE, "Repeats it all over the page.");
  private static final Option<Boolean> BEHIND =
      Option.withDefault(
          "behind",
          OptionType.FLAG,
          Json.FALSE,
          "Puts it under the page's content, where a scan hides it.");
  private static final Option<Double> FONT_SIZE =
      Option.optional(
          "fontSize", StampOptions.FONT_SIZE, "Left out, the text is fitted to each page.");
  private static final Option<Double> SCALE =
      Option.withDefault(
          "scale",
          OptionType.number(0, 1),
          Json.parse("0.5"),
          "A file's width as a share of the page's.");
  private static final Option<Color> COLOR = StampOptions.color("#808080");
  private static final Option<Double> MARGIN = StampOptions.margin(36);

  private static final double DIAGONAL = 45;

  /** Any size would do for text that is then fitted to the page. */
  private static final double SIZE_BEFORE_FITTING = 48;

  /**
   * @param wantedFactor by how much to enlarge the drawing on a page of some size, if that fits
   */
  private record Mark(
      Drawing drawing, WatermarkLayout layout, Function<Size, Double> wantedFactor) {}

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "watermark",
            "Watermark PDF",
            "/watermark-pdf",
            "stamp",
            "Lay text in any script, a logo or a letterhead over or under the pages.",
            List.of(
                TEXT,
                OPACITY,
                ROTATION,
                POSITION,
                TILE,
                BEHIND,
                FONT_SIZE,
                StampOptions.BOLD,
                SCALE,
                COLOR,
                MARGIN,
                StampOptions.PAGES))
        .taking(Inputs.PDF_AND_ARTWORK);
  }

  @Override
  public void check(Options options, int fileCount) {
    boolean hasText = !options.find(TEXT).orElse("").isBlank();
    if (hasText == (fileCount > 1)) {
      throw Options.invalid(
          TEXT.name(),
          hasText
              ? "and a second file were both given. Give one of them, or call the tool twice."
              : "is missing or empty. Give it, or send a picture or a PDF as a second file.");
    }
    if (options.get(SCALE) <= 0) {
      throw Options.invalid(SCALE.name(), "must be more than 0.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Output output = bench.copyOf(bench.document());
    Conformance conformance = new Conformance(output, bench.document(), bench.warnings());
    if (bench.files().count() > 1) {
      Artwork artwork = new Artwork(bench.pictureOrPdf(1));
      conformance.allowForArtwork();
      output = artwork.admitTo(output);
      stamp(bench, output, fileMark(bench.options(), artwork.drawing(bench.warnings())));
    } else {
      stamp(bench, output, textMark(bench, conformance));
    }
    return bench.answers().pdf(bench.stemWith("watermarked"), output);
  }

  private static Mark fileMark(Options options, Drawing drawing) {
    return new Mark(
        drawing,
        layout(options, 0),
        page -> options.get(SCALE) * page.width() / drawing.size().width());
  }

  private static Mark textMark(Workbench bench, Conformance conformance) {
    Options options = bench.options();
    conformance.allowFor(options.get(COLOR));
    if (options.get(OPACITY) < 1) {
      conformance.allowForTransparency();
    }
    Lettering.Style style =
        new Lettering.Style(
            options.find(FONT_SIZE).orElse(SIZE_BEFORE_FITTING),
            options.get(StampOptions.BOLD),
            options.get(COLOR),
            null);
    Alignment alignment = options.get(TILE) ? Alignment.CENTER : options.get(POSITION).across();
    Drawing text =
        new Lettering(new Typesetter(bench.host()), conformance.palette())
            .set(options.get(TEXT).strip(), style, alignment, TEXT.name());
    if (text.size().width() <= 0) {
      throw Options.invalid(
          TEXT.name(), "has only characters that take no room. Write something that shows.");
    }
    WatermarkLayout layout = layout(options, DIAGONAL);
    return new Mark(
        text,
        layout,
        page -> options.has(FONT_SIZE) ? 1.0 : layout.factorToFill(text.size(), page));
  }

  private static WatermarkLayout layout(Options options, double usualRotation) {
    return new WatermarkLayout(
        options.find(ROTATION).orElse(usualRotation),
        options.get(POSITION),
        options.get(TILE),
        options.get(MARGIN));
  }

  private static void stamp(Workbench bench, Output output, Mark mark) {
    Stamper stamper = new Stamper(bench.progress(), bench.warnings());
    Map<Size, Stamp> stamps = new HashMap<>();
    for (int index : StampOptions.chosenPages(bench)) {
      COSDictionary page = output.pages().get(index).dictionary();
      Stamp stamp =
          stamps.computeIfAbsent(
              Size.of(page),
              size -> Stamp.lazy(Stamp.Kind.WATERMARK, () -> sheet(bench, mark, size)));
      if (bench.options().get(BEHIND)) {
        stamper.under(page, List.of(stamp));
      } else {
        stamper.over(page, List.of(stamp));
      }
    }
  }

  private static Drawing sheet(Workbench bench, Mark mark, Size page) {
    Size size = mark.drawing().size();
    double wanted = mark.wantedFactor().apply(page);
    double factor = Math.min(wanted, mark.layout().largestFactor(size, page));
    Shrinking.warnIfSeen(factor / wanted, bench.document(), bench.warnings());
    return mark.drawing()
        .on(page, mark.layout().places(size, factor, page))
        .faded(bench.options().get(OPACITY));
  }
}
