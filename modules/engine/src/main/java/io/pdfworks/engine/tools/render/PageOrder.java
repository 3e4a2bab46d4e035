package io.pdfworks.engine.tools.render;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Sink;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** Gives a renderer the engine's own reading of the pages, so that both count them alike. */
record PageOrder(
    Workbench bench, List<Renderer.Canvas> canvases, Renderer.Format format, int quality)
    implements Renderer.Order {

  /** What in a catalog bears on how pages look. Attachments would be copied for every page. */
  private static final Set<COSName> SHOWN =
      Set.of(
          COSName.TYPE,
          COSName.PAGES,
          COSName.OCPROPERTIES,
          COSName.ACRO_FORM,
          COSName.OUTPUT_INTENTS);

  @Override
  public void writePdf(int from, int until, Sink sink) throws IOException {
    List<Integer> indexes =
        canvases.subList(from, until).stream().map(canvas -> canvas.page() - 1).toList();
    // That this PDF loses links or a signature is nothing to an image.
    Warnings unheard = new Warnings();
    Output pages =
        Assembler.assemble(Pick.pages(bench.document(), indexes), BookmarkPolicy.DROP, unheard);
    pages.catalog().keySet().retainAll(SHOWN);
    PdfWriter.write(pages, bench.now(), sink, bench.progress().muted());
  }

  @Override
  public void checkpoint() {
    bench.progress().checkpoint();
  }
}
