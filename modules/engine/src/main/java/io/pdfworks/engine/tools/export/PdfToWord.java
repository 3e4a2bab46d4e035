package io.pdfworks.engine.tools.export;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;

/** The text as it flows, with styles, lists and tables that Word can go on with. */
final class PdfToWord extends Export {
  @Override
  public ToolSpec spec() {
    return spec(
        "pdf-to-word",
        "PDF to Word",
        "Get a document that you can edit, with its headings, lists, tables and pictures.");
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Prose prose = read(bench);
    return answer(
        bench,
        ".docx",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
        (writer, order) -> writer.writeWord(prose, order));
  }
}
