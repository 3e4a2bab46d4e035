package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** The reader mends and the writer is strict, so writing a file again is all that it takes. */
final class RepairPdf implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "repair",
        "Repair PDF",
        "/repair-pdf",
        "check",
        "Rebuild a damaged PDF so that other programs open it, and see what was wrong.",
        List.of());
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    return bench.answers().pdf(bench.stemWith("repaired"), bench.copyOf(bench.document()));
  }
}
