package io.pdfworks.engine.tools.export;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.facilities.DocumentWriter;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;

/** A slide for each page, with its text, tables and pictures as shapes where they were. */
final class PdfToPowerPoint extends Export {
  /** Reading takes the bar about this far. */
  private static final int READ_PERCENT = 60;

  @Override
  public ToolSpec spec() {
    return spec(
        "pdf-to-powerpoint",
        "PDF to PowerPoint",
        "Get a slide for each page, with text, tables and pictures that you can edit.");
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Prose prose = read(bench);
    Backdrops backdrops = new Backdrops(bench);
    int[] done = {0};
    DocumentWriter.Dissection dissection =
        folio -> {
          bench
              .progress()
              .working(READ_PERCENT + (99 - READ_PERCENT) * done[0]++ / prose.folios().size());
          return backdrops.takeApart(folio);
        };
    return answer(
        bench,
        ".pptx",
        "application/vnd.openxmlformats-officedocument.presentationml.presentation",
        (writer, order) -> {
          writer.writeSlides(prose, dissection, order);
          backdrops.warn();
        });
  }
}
