package io.pdfworks.engine.tools.segments;

import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.cos.Utf8Encoder;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** A document's text and structure as one Markdown file. */
final class ToMarkdown implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "to-markdown",
            "PDF to Markdown",
            "/pdf-to-markdown",
            "convert",
            "Turn a PDF, an Office file or a web page into Markdown, with its headings, lists and tables.",
            Reading.OPTIONS)
        .taking(Reading.INPUTS)
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public List<Class<? extends Facility>> needs(Options options) {
    return Reading.needs(options);
  }

  @Override
  public Workload workload(Options options) {
    return Reading.workload(options);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    byte[] markdown = Utf8Encoder.of(Intake.read(bench).text());
    return bench
        .answers()
        .file(
            new Answers.File(
                bench.stem() + ".md",
                "text/markdown; charset=utf-8",
                0,
                (to, _) -> to.write(markdown, 0, markdown.length)));
  }
}
