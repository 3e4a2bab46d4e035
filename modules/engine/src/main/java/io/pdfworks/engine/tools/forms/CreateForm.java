package io.pdfworks.engine.tools.forms;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.form.FormEdits;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.tools.editing.Editing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Adds fields to a file. */
final class CreateForm implements Tool {
  private static final Option<List<Proposing.Placed>> FIELDS =
      Option.optional("fields", Proposing.Placed.TYPE.list(), "The fields to add.");
  private static final Option<Boolean> PROPOSE =
      Option.withDefault(
          "propose",
          OptionType.FLAG,
          Json.FALSE,
          "Also adds a field at each blank, line and box that is meant to be filled in.");
  private static final Option<Boolean> DRY_RUN =
      Option.withDefault(
          "dryRun",
          OptionType.FLAG,
          Json.FALSE,
          "Changes nothing, and answers with those proposals as JSON, each valid as an item of “fields”.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages", OptionType.PAGES, Json.value("all"), "The pages to propose fields on.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "create-form",
        "Create PDF form",
        "/create-pdf-form",
        FormTools.CATEGORY,
        "Turn a page into a form with text boxes, check boxes, lists and more.",
        Editing.optionsWith(FIELDS, PROPOSE, DRY_RUN, PAGES));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (!proposes(options) && !options.has(FIELDS) && !options.has(Editing.EDITS)) {
      throw Options.invalid(
          FIELDS.name(), "is required: say which fields to add, or set “propose”.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Options options = bench.options();
    List<Proposing.Placed> placed = options.find(FIELDS).orElse(List.of());
    List<JsonObject> proposed =
        proposes(options) ? Proposing.on(bench, options.get(PAGES), placed) : List.of();
    if (options.get(DRY_RUN)) {
      JsonArray fields = Json.array();
      proposed.forEach(fields::add);
      return bench
          .answers()
          .json(bench.stemWith("proposals"), Json.object().add(FIELDS.name(), fields));
    }
    List<Edit> edits = new ArrayList<>(placed.stream().map(Proposing.Placed::edit).toList());
    proposed.forEach(field -> edits.add(FormEdits.FIELD.reader().read(field, PROPOSE.name())));
    return new Editing(bench).answer("form", edits);
  }

  private static boolean proposes(Options options) {
    return options.get(PROPOSE) || options.get(DRY_RUN);
  }
}
