package io.pdfworks.engine.tools.pages;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns pages clockwise. Only /Rotate changes, so content and links are untouched. */
final class Rotate implements Tool {
  private static final Option<Integer> DEGREES =
      Option.withDefault(
          "degrees",
          OptionType.QUARTER_TURNS,
          Json.value(90),
          "How far to turn clockwise; negative turns the other way.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages",
          OptionType.PAGES,
          Json.value("all"),
          "The pages to turn, such as \"2-3, 5\" or \"even\".");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "rotate",
        "Rotate PDF",
        "/rotate-pdf",
        "organize",
        "Turn all pages, or just the ones that lie sideways.",
        List.of(DEGREES, PAGES));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    int degrees = bench.options().get(DEGREES);
    Set<Integer> turned =
        new HashSet<>(bench.indexes(bench.options().get(PAGES).orAll(), document));
    List<Pick> pages = new ArrayList<>();
    for (int index = 0; index < document.pages().size(); index++) {
      pages.add(new Pick.Page(document, index, turned.contains(index) ? degrees : 0));
    }
    return bench.answerPdf(bench.stemWith("rotated"), pages);
  }
}
