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

final class Segment implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile("segment", "Segment a document", "/segment-document", "convert", "Cut a document along its headings into tagged segments, for a search index or a language model.", Stream.of(Sizing.OPTIONS, Tagging.OPTIONS, Reading.OPTIONS).flatMap(List::stream).toList())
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
