package io.pdfworks.engine.tools.render;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.assemble.Likeness;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.util.List;

/** Gives a renderer the engine's own reading of the pages, so that both count them alike. */
record PageOrder(
    Workbench bench, List<Renderer.Canvas> canvases, Renderer.Format format, int quality)
    implements Renderer.Order {

  @Override
  public void writePdf(int from, int until, Sink sink) throws IOException {
    List<Integer> indexes =
        canvases.subList(from, until).stream().map(canvas -> canvas.page() - 1).toList();
    Output pages = Likeness.of(bench.document(), indexes);
    PdfWriter.write(pages, bench.now(), sink, bench.progress().muted());
  }

  @Override
  public void checkpoint() {
    bench.progress().checkpoint();
  }
}
