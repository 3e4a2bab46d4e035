package io.pdfworks.engine.tools.layout;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.cos.Box;
import io.pdfworks.engine.layout.Cropper;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Hides the edges of pages. Only their boxes change. */
final class Crop implements Tool {
  /** User space may reach far beyond the largest paper, and start anywhere. */
  private static final int FARTHEST = 1_000_000;

  private static final Option<Double> TOP = margin("top");
  private static final Option<Double> RIGHT = margin("right");
  private static final Option<Double> BOTTOM = margin("bottom");
  private static final Option<Double> LEFT = margin("left");
  private static final Option<Options> MARGINS =
      Option.optional(
          "margins",
          OptionType.object(List.of(TOP, RIGHT, BOTTOM, LEFT)),
          "How much to cut off each side of the page as it is displayed.");

  private static final Option<Double> X =
      Option.required("x", OptionType.number(-FARTHEST, FARTHEST), "The region's left edge.");
  private static final Option<Double> Y =
      Option.required("y", OptionType.number(-FARTHEST, FARTHEST), "The region's bottom edge.");
  private static final Option<Double> WIDTH =
      Option.required("width", OptionType.number(1, FARTHEST), "The region's width.");
  private static final Option<Double> HEIGHT =
      Option.required("height", OptionType.number(1, FARTHEST), "The region's height.");
  private static final Option<Long> PAGE =
      Option.optional("page", OptionType.POSITIVE, "The one page to crop, in place of pages.");
  private static final Option<Options> REGION =
      Option.optional(
          "region",
          OptionType.object(List.of(X, Y, WIDTH, HEIGHT, PAGE)),
          "The part to keep, in user space: points from the bottom left, before the page is turned.");

  private static final Option<PageRanges> PAGES =
      Choices.pages("The pages to crop, such as \"2-3, 5\" or \"even\".");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "crop",
        "Crop PDF",
        "/crop-pdf",
        "edit",
        "Trim the margins, or keep just one part of each page.",
        List.of(MARGINS, REGION, PAGES));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (options.has(MARGINS) && options.has(REGION)) {
      throw Options.invalid(REGION.name(), "cannot go with “margins”. Give one of them.");
    }
    if (!options.has(MARGINS) && !options.has(REGION)) {
      throw Options.invalid(
          MARGINS.name(), "or “region” is required, such as {\"margins\": {\"top\": 36}}.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    Cropper.Cut cut = cutOf(bench.options());
    Output output = bench.copyOf(document);
    boolean changed = false;
    for (int index : chosen(bench)) {
      bench.progress().checkpoint();
      Cropper.Outcome outcome = Cropper.crop(output.pages().get(index).dictionary(), cut);
      if (outcome == Cropper.Outcome.NOTHING_LEFT) {
        throw nothingLeft(document, index, cut);
      }
      changed |= outcome == Cropper.Outcome.CROPPED;
    }
    if (changed) {
      bench
          .warnings()
          .add(
              Warnings.Code.CONTENT_HIDDEN,
              "What was cropped off "
                  + document.quotedName()
                  + " is hidden, not removed: anyone who has the result can bring it back. Do not rely on cropping to keep a secret.");
    } else {
      Choices.warnOfNoChange(bench, "that cuts nothing off any page.");
    }
    return bench.answers().pdf(bench.stemWith("cropped"), output);
  }

  private static Option<Double> margin(String side) {
    return Option.withDefault(
        side, Choices.LENGTH, Json.value(0), "Points to cut off at the " + side + ".");
  }

  private static Cropper.Cut cutOf(Options options) {
    if (options.has(REGION)) {
      Options region = options.get(REGION);
      return new Cropper.Region(
          region.get(X), region.get(Y), region.get(WIDTH), region.get(HEIGHT));
    }
    Options margins = options.get(MARGINS);
    return new Cropper.Margins(
        margins.get(TOP), margins.get(RIGHT), margins.get(BOTTOM), margins.get(LEFT));
  }

  private static Set<Integer> chosen(Workbench bench) {
    Set<Integer> named = new TreeSet<>(Choices.indexes(bench, PAGES));
    Optional<Long> page = bench.options().find(REGION).flatMap(region -> region.find(PAGE));
    if (page.isEmpty()) {
      return named;
    }
    Set<Integer> one =
        Set.of(PageRanges.require(bench.document().file(), page.get(), "region.page"));
    if (named.size() < bench.document().pages().size() && !named.equals(one)) {
      throw Options.invalid("region.page", "and “pages” name different pages. Give one of them.");
    }
    return one;
  }

  private static ToolException nothingLeft(Document document, int index, Cropper.Cut cut) {
    String page = " nothing of page " + (index + 1) + " of " + document.quotedName();
    PageFrame frame = PageFrame.of(document.pages().get(index));
    if (cut instanceof Cropper.Margins) {
      return Options.invalid(
          MARGINS.name(),
          "leave"
              + page
              + ", which is "
              + (int) frame.width()
              + " by "
              + (int) frame.height()
              + " points. Make them smaller, or leave that page out.");
    }
    Box box = frame.visible();
    return Options.invalid(
        REGION.name(),
        "holds"
            + page
            + ", which reaches from "
            + (int) box.left()
            + ", "
            + (int) box.bottom()
            + " to "
            + (int) box.right()
            + ", "
            + (int) box.top()
            + ". Move it, or leave that page out.");
  }
}
