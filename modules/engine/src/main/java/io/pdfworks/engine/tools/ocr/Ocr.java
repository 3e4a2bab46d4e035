package io.pdfworks.engine.tools.ocr;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.Workload;
import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.engine.ocr.Languages;
import io.pdfworks.engine.ocr.Mode;
import io.pdfworks.engine.ocr.Recognition;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** Lays invisible text over the words of scanned pages, whose images stay as they are. */
public final class Ocr implements Tool {
  public static final List<Tool> ALL = List.of(new Ocr());

  private static final Option<Mode> MODE =
      Option.withDefault(
          "mode",
          OptionType.oneOf(Mode.values()),
          Json.value("skip-text"),
          "skip-text leaves pages that have text; redo replaces an earlier recognition and reads the pictures on such pages; force also reads text that copies as nonsense.");
  private static final Option<Boolean> AUTO_ROTATE =
      Option.withDefault(
          "autoRotate",
          OptionType.FLAG,
          Json.TRUE,
          "Turns scans upright that lie sideways or upside down.");
  private static final Option<Boolean> DESKEW =
      Option.withDefault(
          "deskew", OptionType.FLAG, Json.FALSE, "Straightens pages that were scanned at a slant.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages",
          OptionType.PAGES,
          Json.value("all"),
          "The pages to read, such as \"2-3, 5\". The others stay as they are.");

  private Ocr() {}

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "ocr",
            "OCR PDF",
            "/ocr-pdf",
            "convert",
            "Make the text of a scan or a photo searchable and ready to copy.",
            List.of(Languages.OPTION, MODE, AUTO_ROTATE, DESKEW, PAGES))
        .taking(Inputs.PDF_OR_PICTURE)
        .runningOn(ToolSpec.Location.SERVER);
  }

  @Override
  public List<Class<? extends Facility>> needs() {
    return List.of(Recognizer.class);
  }

  @Override
  public Workload workload(Options options) {
    return Workload.OCR;
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Document document = bench.pictureOrPdf(0);
    bench.requireWithinPageLimit(document.pages().size());
    Recognition.Settings settings =
        new Recognition.Settings(
            options.get(Languages.OPTION),
            options.get(MODE),
            options.get(AUTO_ROTATE),
            options.get(DESKEW));
    List<Integer> indexes = bench.indexes(options.get(PAGES).orAll(), document);
    if (indexes.isEmpty()) {
      bench
          .warnings()
          .add(Warnings.Code.NOTHING_CHANGED, document.quotedName() + " has none of those pages.");
    }
    return new Recognition(bench, document, settings).answer(indexes);
  }
}
