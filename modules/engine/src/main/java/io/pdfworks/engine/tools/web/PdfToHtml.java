package io.pdfworks.engine.tools.web;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.html.WebPage;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** A file's content as one web page that flows. */
final class PdfToHtml implements Tool {
  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to convert.");
  private static final Option<Boolean> PICTURES =
      Option.withDefault(
          "pictures",
          OptionType.FLAG,
          Json.TRUE,
          "Puts the pictures into the file. Without them, only their words are kept.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "pdf-to-html",
            "PDF to HTML",
            "/pdf-to-html",
            "convert",
            "Make one web page, with headings, lists, tables and pictures, that fits any screen.",
            List.of(PAGES, PICTURES))
        .giving(ToolSpec.Gives.DOCUMENT)
        .runningOn(ToolSpec.Location.SERVER);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Prose prose = bench.prose(bench.options().get(PAGES), bench.options().get(PICTURES));
    WebPage page =
        new WebPage(
            prose, FileNames.title(bench.files().name(0)), bench.warnings(), bench.progress());
    return bench
        .answers()
        .file(
            new Answers.File(
                bench.stem() + ".html",
                "text/html; charset=utf-8",
                0,
                (to, _) -> page.writeTo(to)));
  }
}
