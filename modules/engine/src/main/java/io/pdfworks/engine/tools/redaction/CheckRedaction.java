package io.pdfworks.engine.tools.redaction;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.exposure.Exposure;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Finds other people's failed redactions. It changes nothing. */
final class CheckRedaction implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "check-redaction",
            "Check a redaction",
            "/check-redaction",
            "security",
            "Find text and pictures that are covered by a box but still in the file.",
            List.of())
        .giving(ToolSpec.Gives.DATA);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    return bench.answers().json(bench.stemWith("check"), Exposure.of(bench));
  }
}
