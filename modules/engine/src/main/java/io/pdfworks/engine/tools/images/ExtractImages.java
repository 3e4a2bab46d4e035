package io.pdfworks.engine.tools.images;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.content.DrawnImages;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;
import java.util.TreeSet;
import org.apache.pdfbox.cos.COSStream;

/** Saves the images that the pages draw, each once and at its own resolution. */
final class ExtractImages implements Tool {
  private static final Option<ImageExport.Format> FORMAT =
      Option.withDefault(
          "format",
          OptionType.oneOf(ImageExport.Format.values()),
          Json.value("original"),
          "With original, JPEG and JPEG 2000 images keep their bytes and the rest become PNG.");
  private static final Option<Integer> MIN_SIZE =
      Option.withDefault(
          "minSize",
          OptionType.whole(1, 100_000),
          Json.value(1),
          "Leaves out images whose shorter side has fewer pixels than this.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages", OptionType.PAGES, Json.value("all"), "The pages to take images from.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "extract-images",
            "Extract images",
            "/extract-pdf-images",
            "convert",
            "Save the pictures in a PDF as files, at their full resolution.",
            List.of(FORMAT, MIN_SIZE, PAGES))
        .giving(ToolSpec.Gives.PICTURES);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    FoundImages found =
        new FoundImages(bench, bench.options().get(FORMAT), bench.options().get(MIN_SIZE));
    for (int index : new TreeSet<>(bench.indexes(bench.options().get(PAGES).orAll(), document))) {
      for (COSStream image : DrawnImages.onPage(document.pages().get(index), bench.progress())) {
        found.add(image, index + 1);
      }
    }
    return bench.answers().fileOrZip(bench.stemWith("images"), found.files());
  }
}
