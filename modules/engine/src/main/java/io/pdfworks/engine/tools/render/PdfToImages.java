package io.pdfworks.engine.tools.render;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Renderer;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.PageGeometry;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Decides all about the images but their pixels, which the host's renderer draws. */
final class PdfToImages implements Tool {
  private static final Option<Renderer.Format> FORMAT =
      Option.withDefault(
          "format",
          OptionType.oneOf(Renderer.Format.values()),
          Json.value("png"),
          "PNG keeps text sharp; JPEG is smaller for photographs and scans.");
  private static final Option<Integer> DPI =
      Option.withDefault(
          "dpi",
          OptionType.whole(1, 2400),
          Json.value(150),
          "Dots per inch: 150 suits a screen, 300 a printer.");
  private static final Option<Integer> QUALITY =
      Option.withDefault(
          "quality", OptionType.whole(1, 100), Json.value(85), "The quality of a JPEG.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages", OptionType.PAGES, Json.value("all"), "The pages to draw, such as \"2-3, 5\".");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "pdf-to-images",
            "PDF to images",
            "/pdf-to-images",
            "convert",
            "Save pages as PNG or JPEG images, at the resolution you choose.",
            List.of(FORMAT, DPI, QUALITY, PAGES))
        .giving(ToolSpec.Gives.PICTURES);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    List<Sheet> sheets = sheets(bench);
    warnOfLowered(bench, sheets);
    PageImages images = new PageImages(bench, sheets, options.get(FORMAT), options.get(QUALITY));
    return bench.answers().fileOrZip(bench.stemWith("images"), images.files());
  }

  private static List<Sheet> sheets(Workbench bench) {
    Document document = bench.document();
    List<Integer> indexes = bench.indexes(bench.options().get(PAGES).orAll(), document);
    if (indexes.isEmpty()) {
      throw new ToolException(
          ToolException.Code.NO_PAGES_LEFT,
          PAGES.name(),
          document.quotedName() + " has none of those pages. Change the choice of pages.");
    }
    long mostPixels =
        Math.min(
            bench.limits().imageMegapixels() * 1_000_000L, bench.host().renderer().mostPixels());
    int dpi = bench.options().get(DPI);
    return indexes.stream()
        .map(i -> Sheet.of(i + 1, PageGeometry.of(document.pages().get(i)), dpi, mostPixels))
        .toList();
  }

  private static void warnOfLowered(Workbench bench, List<Sheet> sheets) {
    int asked = bench.options().get(DPI);
    List<String> lowered =
        sheets.stream()
            .filter(sheet -> sheet.dpi() < asked)
            .map(sheet -> "page " + sheet.canvas().page() + " at " + sheet.dpi() + " dpi")
            .toList();
    if (!lowered.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.RESOLUTION_LOWERED,
              bench.document().quotedName()
                  + " would give too large an image at "
                  + asked
                  + " dpi, so these were drawn coarser: "
                  + Warnings.some(lowered)
                  + ".");
    }
  }
}
