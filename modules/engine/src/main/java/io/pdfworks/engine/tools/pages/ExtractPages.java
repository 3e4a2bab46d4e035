package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Makes a file of some pages, in the order in which they are named. */
final class ExtractPages implements Tool {
  private static final Option<PageRanges> PAGES =
      Option.required(
          "pages",
          OptionType.PAGES.map((ranges, _) -> ranges.notBlank()),
          "The pages to keep, in order, such as \"2-3, 5\".");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "extract-pages",
        "Extract pages",
        "/extract-pdf-pages",
        "organize",
        "Make a new PDF of the pages you pick, and leave the others behind.",
        List.of(PAGES));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    List<Integer> indexes = bench.indexes(bench.options().get(PAGES), bench.document());
    return bench.answerPdf(bench.stemWith("extract"), Pick.pages(bench.document(), indexes));
  }
}
