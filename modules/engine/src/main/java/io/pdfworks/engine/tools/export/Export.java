package io.pdfworks.engine.tools.export;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Facility;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.facilities.DocumentWriter;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.prose.Prose;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/** What writing Word and writing PowerPoint have in common. */
abstract class Export implements Tool {
  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to convert.");

  /** Writes the file. */
  interface Writing {
    void write(DocumentWriter writer, DocumentWriter.Order order) throws IOException;
  }

  static ToolSpec spec(String slug, String name, String summary) {
    return ToolSpec.forOneFile(slug, name, "/" + slug, "convert", summary, List.of(PAGES))
        .giving(ToolSpec.Gives.DOCUMENT)
        .runningOn(ToolSpec.Location.SERVER);
  }

  @Override
  public List<Class<? extends Facility>> needs() {
    return List.of(DocumentWriter.class);
  }

  static Prose read(Workbench bench) {
    return bench.prose(bench.options().get(PAGES), true);
  }

  static Result answer(Workbench bench, String extension, String mediaType, Writing writing)
      throws IOException {
    DocumentWriter writer = bench.facility(DocumentWriter.class);
    return bench
        .answers()
        .file(
            new Answers.File(
                bench.stem() + extension,
                mediaType,
                0,
                (sink, _) ->
                    writing.write(
                        writer,
                        new DocumentWriter.Order(
                            bench.request().timestampMillis(),
                            sink,
                            bench.warnings()::add,
                            bench.progress().cancellation()))));
  }
}
