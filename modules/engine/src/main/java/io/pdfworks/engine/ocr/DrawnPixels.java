package io.pdfworks.engine.ocr;

import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageFrame;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import io.pdfworks.engine.write.PdfWriter;
import java.io.IOException;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** Has the host draw a page that is more than one plain image. */
final class DrawnPixels {
  private static final double DPI = 300;

  /** A label or a clipping gets at least so many. */
  private static final double LEAST_PIXELS = 2_000_000;

  private DrawnPixels() {}

  /** Comments and fields are left out, since viewers search those by themselves. */
  static PagePicture of(Workbench bench, Document document, int index, boolean withText)
      throws IOException {
    PageFrame frame = PageFrame.of(document.pages().get(index));
    Bounds shown = new Bounds(0, 0, frame.width(), frame.height());
    Renderer renderer = bench.host().renderer();
    double wanted = Math.max(DPI / 72, Math.sqrt(LEAST_PIXELS / shown.size()));
    double scale =
        PagePicture.scaleFor(
            shown, Math.min(wanted, Math.sqrt(renderer.mostPixels() / shown.size())));
    int width = PagePicture.pixels(shown.width(), scale);
    int height = PagePicture.pixels(shown.height(), scale);

    Output page =
        Assembler.assemble(
            Pick.run(document, index, index + 1), BookmarkPolicy.DROP, new Warnings());
    page.catalog().keySet().retainAll(Set.of(COSName.TYPE, COSName.PAGES, COSName.OCPROPERTIES));
    page.pages().get(0).dictionary().removeItem(COSName.ANNOTS);
    Bytes pdf = new Bytes(1 << 16);
    PdfWriter.write(page, bench.now(), pdf::write, bench.progress().muted());

    Renderer.Shades shades =
        renderer.shade(
            pdf.toArray(),
            new Renderer.Canvas(index + 1, width, height),
            withText,
            bench.progress()::checkpoint);
    return new PagePicture(
        new Raster(width, height, 1, 8, shades.gray()), shown, shades.isIncomplete());
  }
}
