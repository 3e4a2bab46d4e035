package io.pdfworks.engine.tools.segments;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.util.List;
import java.util.stream.Stream;

final class ToMarkdown implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile("to-markdown", "PDF to Markdown", "/pdf-to-markdown", "convert", "Turn a PDF, an Office file or a web page into Markdown, with its headings, lists and tables.", Reading.OPTIONS)
        .taking(Reading.INPUTS)
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public Workload workload(Options options) {
    return Reading.workload(options);
  }

  @Override
  public Result run(Workbench bench) {
    throw new ToolException(ToolException.Code.UNAVAILABLE, null, "This tool is not built yet.");
  }
}
