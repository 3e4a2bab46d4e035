package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.form.FormEdits;
import io.pdfworks.engine.form.Given;
import io.pdfworks.engine.form.fields.XfaUse;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.tools.editing.Editing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Fills a form once, or once for each row of a CSV. */
final class FillForm implements Tool {
  private static final Option<Map<String, Given>> VALUES =
      Option.optional(
          "values",
          Given.BY_NAME,
          "The values by full field name. With a CSV, those that all copies share.");
  static final Option<String> NAME_COLUMN =
      Option.optional(
          "nameColumn",
          OptionType.TEXT,
          "With a CSV as second file, the column that names each copy.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
            "fill-form",
            "Fill PDF form",
            "/fill-pdf-form",
            FormTools.CATEGORY,
            "Fill in a form in any language, or make a copy for each row of a spreadsheet.",
            Editing.optionsWith(VALUES, NAME_COLUMN))
        .taking(Inputs.PDF_AND_TABLE);
  }

  @Override
  public void check(Options options, int fileCount) {
    if (fileCount > 1) {
      return;
    }
    if (options.has(NAME_COLUMN)) {
      throw Options.invalid(NAME_COLUMN.name(), "needs a CSV. Send one as the second file.");
    }
    if (!options.has(VALUES) && !options.has(Editing.EDITS)) {
      throw Options.invalid(
          VALUES.name(),
          "is required, unless a CSV is the second file. form-data lists the form's fields.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    XfaUse.requireOrdinaryFields(bench.document(), bench.progress());
    Map<String, Given> shared = bench.options().find(VALUES).orElse(Map.of());
    Editing editing = new Editing(bench);
    if (bench.files().count() == 1) {
      return editing.answer("filled", FormEdits.fill(shared, VALUES.name()));
    }
    List<Copies.Copy> copies = new Copies(bench, shared).read();
    if (bench.options().has(Editing.PREVIEW)) {
      return editing.answer("filled", FormEdits.fill(copies.get(0).values(), VALUES.name()));
    }
    bench.requireWithinPageLimit((long) copies.size() * bench.document().pages().size());
    List<Answers.File> files = new ArrayList<>();
    RowWarnings byRow = new RowWarnings(bench.warnings(), copies.size());
    for (Copies.Copy copy : copies) {
      String name = FileNames.part(bench.stem(), files.size() + 1, copies.size(), copy.label());
      List<Edit> edits = FormEdits.fill(copy.values(), VALUES.name());
      Warnings own = new Warnings();
      files.add(editing.file(name + ".pdf", edits, own, () -> byRow.add(copy.row(), own)));
    }
    return bench.answers().zip(bench.stemWith("filled"), files);
  }
}
