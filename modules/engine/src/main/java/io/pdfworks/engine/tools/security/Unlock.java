package io.pdfworks.engine.tools.security;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.List;

/** The reader decrypts, so writing the file again is all that it takes. */
final class Unlock implements Tool {
  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "unlock",
        "Unlock PDF",
        "/unlock-pdf",
        "security",
        "Remove the password and the restrictions from a PDF that you can open.",
        List.of());
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    if (document.file().protection() != null) {
      Output output = bench.copyOf(document);
      return bench.answers().pdfLockedWith(null, bench.stemWith("unlocked"), output);
    }
    bench
        .warnings()
        .add(
            Warnings.Code.NOTHING_CHANGED,
            document.quotedName()
                + " has no password and no restrictions, so the result is the file as it came.");
    return bench.answers().unchanged(bench.stemWith("unlocked"), document);
  }
}
