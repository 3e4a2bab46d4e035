package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.form.FormEdits;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.tools.editing.Editing;
import java.io.IOException;
import java.util.List;

/** Adds fields to a file. */
final class CreateForm implements Tool {
  private static final Option<List<Edit>> FIELDS =
      Option.optional("fields", FormEdits.FIELD.list(), "The fields to add.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "create-form",
        "Create PDF form",
        "/create-pdf-form",
        FormTools.CATEGORY,
        "Turn a page into a form with text boxes, check boxes, lists and more.",
        Editing.optionsWith(FIELDS));
  }

  @Override
  public void check(Options options, int fileCount) {
    if (!options.has(FIELDS) && !options.has(Editing.EDITS)) {
      throw Options.invalid(FIELDS.name(), "is required: say which fields to add.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    return new Editing(bench).answer("form", bench.options().find(FIELDS).orElse(List.of()));
  }
}
