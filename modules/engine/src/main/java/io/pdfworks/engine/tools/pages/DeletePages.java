package io.pdfworks.engine.tools.pages;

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
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Makes a file of all pages but some. */
final class DeletePages implements Tool {
  private static final Option<PageRanges> PAGES =
      Option.required(
          "pages",
          OptionType.PAGES.map((ranges, _) -> ranges.notBlank()),
          "The pages to delete, such as \"2-3, 5\".");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "delete-pages",
        "Delete pages",
        "/delete-pdf-pages",
        "organize",
        "Remove pages for good: their text, images and form values go too.",
        List.of(PAGES));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    Set<Integer> deleted = new HashSet<>(bench.indexes(bench.options().get(PAGES), document));
    List<Integer> kept =
        IntStream.range(0, document.pages().size())
            .boxed()
            .filter(index -> !deleted.contains(index))
            .toList();
    return bench.answerPdf(bench.stemWith("trimmed"), Pick.pages(document, kept));
  }
}
