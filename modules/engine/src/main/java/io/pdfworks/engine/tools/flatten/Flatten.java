package io.pdfworks.engine.tools.flatten;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.flatten.Flattener;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.tools.editing.Editing;
import java.io.IOException;
import java.util.List;

/** Makes fields and annotations part of their pages, so that nobody changes them by accident. */
public final class Flatten implements Tool {
  private static final Option<Boolean> FIELDS =
      Option.withDefault(
          "fields", OptionType.FLAG, Json.TRUE, "Flattens form fields, with their values.");
  private static final Option<Boolean> ANNOTATIONS =
      Option.withDefault(
          "annotations",
          OptionType.FLAG,
          Json.TRUE,
          "Flattens comments, markup and stamps. Links stay links.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault("pages", OptionType.PAGES, Json.value("all"), "The pages to flatten.");

  public static final List<Tool> ALL = List.of(new Flatten());

  private Flatten() {}

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "flatten",
        "Flatten PDF",
        "/flatten-pdf",
        "edit",
        "Make form fields and comments a fixed part of the page.",
        List.of(FIELDS, ANNOTATIONS, PAGES));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (!options.get(FIELDS) && !options.get(ANNOTATIONS)) {
      throw Options.invalid(
          FIELDS.name(),
          "and “annotations” are both false, which leaves nothing to flatten. Make one true.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    Edit flattening =
        desk -> {
          List<Leaf> pages = desk.pages(options.get(PAGES));
          if (!Flattener.flatten(desk, pages, options.get(FIELDS), options.get(ANNOTATIONS))) {
            bench
                .warnings()
                .add(
                    Warnings.Code.NOTHING_CHANGED,
                    bench.document().quotedName() + " has nothing to flatten on the chosen pages.");
          }
        };
    return new Editing(bench).answer("flattened", List.of(flattening));
  }
}
