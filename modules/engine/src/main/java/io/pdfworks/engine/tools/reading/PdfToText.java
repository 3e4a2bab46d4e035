package io.pdfworks.engine.tools.reading;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.transcript.PlainText;
import io.pdfworks.engine.transcript.Transcriber;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The words of a file in reading order, as UTF-8. */
final class PdfToText implements Tool {
  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to read.");
  private static final Option<Boolean> JOIN_LINES =
      Option.withDefault(
          "joinLines",
          OptionType.FLAG,
          Json.FALSE,
          "Puts each paragraph on one line, and mends words that were hyphenated.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "pdf-to-text",
            "PDF to text",
            "/pdf-to-text",
            "convert",
            "Get the text in the order in which it is read, column by column.",
            List.of(PAGES, JOIN_LINES))
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    Set<Integer> pages = new TreeSet<>(bench.indexes(bench.options().get(PAGES).orAll(), document));
    Transcriber transcriber = new Transcriber(document, bench.host(), bench.progress());
    PlainText text = new PlainText(bench.options().get(JOIN_LINES));
    int done = 0;
    for (int index : pages) {
      bench.progress().working(10 + 85 * done++ / pages.size());
      text.add(transcriber.read(index), bench.progress());
    }
    transcriber.warn(bench.warnings(), "Text recognition (OCR) can read what a page shows.");
    return bench
        .answers()
        .file(
            new Answers.File(
                bench.stem() + ".txt",
                "text/plain; charset=utf-8",
                0,
                (to, _) -> text.writeTo(to)));
  }
}
