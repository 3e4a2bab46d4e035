package io.pdfworks.engine.tools.layout;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.layout.Fit;
import io.pdfworks.engine.layout.Resizer;
import io.pdfworks.engine.layout.Size;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.Orientation;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Puts pages on paper of another size, with their content scaled and centred. */
final class Resize implements Tool {
  /** The least that PDF allows a page. */
  private static final int SHORTEST_SIDE = 3;

  private static final Option<Paper> PAPER =
      Option.withDefault(
          "paper",
          OptionType.oneOf(Paper.values()),
          Json.value("a4"),
          "The new size, unless width and height are given.");
  private static final Option<Double> WIDTH = side("width");
  private static final Option<Double> HEIGHT = side("height");
  private static final Option<Orientation> ORIENTATION =
      Choices.orientation(
          "With auto, a named paper lies as each page does, and width and height stay as given.");
  private static final Option<Fit> FIT =
      Option.withDefault(
          "fit",
          OptionType.oneOf(Fit.values()),
          Json.value("contain"),
          "Whether to show all of each page, to fill the paper, or not to scale.");
  private static final Option<Double> MARGIN =
      Option.withDefault(
          "margin", Choices.LENGTH, Json.value(0), "Points to leave empty along each edge.");
  private static final Option<PageRanges> PAGES =
      Choices.pages("The pages to resize, such as \"2-3, 5\". The others stay as they are.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "resize",
        "Resize PDF",
        "/resize-pdf",
        "edit",
        "Put every page on A4, Letter or any other size.",
        List.of(PAPER, WIDTH, HEIGHT, ORIENTATION, FIT, MARGIN, PAGES));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (options.has(WIDTH) != options.has(HEIGHT)) {
      throw Options.invalid(
          (options.has(WIDTH) ? HEIGHT : WIDTH).name(),
          "is missing. Give both width and height, or name a paper.");
    }
    double shorterSide = paperOf(options).shorterSide();
    if (shorterSide - 2 * options.get(MARGIN) < 1) {
      throw Options.invalid(
          MARGIN.name(),
          "leaves no room on paper whose shorter side is "
              + Wording.count((long) shorterSide, "point")
              + ". Make it smaller.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Document document = bench.document();
    Set<Integer> indexes = new TreeSet<>(Choices.indexes(bench, PAGES));
    Output output = bench.copyOf(document);
    if (indexes.isEmpty()) {
      Choices.warnOfNoChange(bench, "it has none of those pages.");
    } else {
      boolean turnsWithPage = options.get(ORIENTATION) == Orientation.AUTO && !options.has(WIDTH);
      Resizer.Target target =
          new Resizer.Target(
              paperOf(options), turnsWithPage, options.get(FIT), options.get(MARGIN));
      output =
          Resizer.resize(document, output, indexes, target, bench.warnings(), bench.progress());
    }
    return bench.answers().pdf(bench.stemWith("resized"), output);
  }

  private static Option<Double> side(String name) {
    return Option.optional(
        name,
        OptionType.number(SHORTEST_SIDE, Size.LONGEST_SIDE),
        "The " + name + " in points, for a size that has no name.");
  }

  private static Size paperOf(Options options) {
    Size size =
        options.has(WIDTH)
            ? new Size(options.get(WIDTH), options.get(HEIGHT))
            : Size.of(options.get(PAPER));
    return size.in(options.get(ORIENTATION));
  }
}
