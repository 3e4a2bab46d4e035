package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.inspect.Report;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Says what a file holds, as JSON. */
final class Inspect implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "inspect",
            "Inspect PDF",
            "/inspect-pdf",
            "check",
            "See a PDF's pages, fonts, metadata, forms, attachments and protection.",
            List.of())
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    return bench
        .answers()
        .json(bench.stemWith("report"), Report.of(bench.document(), bench.progress()));
  }
}
