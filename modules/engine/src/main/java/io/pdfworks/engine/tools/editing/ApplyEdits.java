package io.pdfworks.engine.tools.editing;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.edit.annotations.AnnotationList;
import io.pdfworks.engine.edit.content.ContentList;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;

/**
 * {@code annotate}, {@code edit} and {@code sign}. They differ in what their pages offer first, and
 * take the same edits, so that one run can fill, mark and sign a file.
 *
 * @param word what the result's name gains
 */
record ApplyEdits(ToolSpec spec, String word) implements Tool {
  private static final Option<PageRanges> LIST =
      Option.optional(
          "list",
          OptionType.PAGES,
          "Changes nothing, and answers with the text, images and annotations of these pages as JSON.");

  static ApplyEdits of(String slug, String name, String word, String summary) {
    return new ApplyEdits(
        ToolSpec.forOneFile(
            slug, name, "/" + slug + "-pdf", "edit", summary, Editing.optionsWith(LIST)),
        word);
  }

  @Override
  public void check(Options options, int fileCount) {
    if (options.has(LIST) == options.has(Editing.EDITS)) {
      throw Options.invalid(
          Editing.EDITS.name(),
          options.has(LIST)
              ? "and “list” were both given. Give one of them."
              : "is required: say what to change. “list” shows what a page has.");
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    if (!bench.options().has(LIST)) {
      return new Editing(bench).answer(word, List.of());
    }
    Document document = bench.document();
    ContentList content =
        new ContentList(document, bench.host(), bench.warnings(), bench.progress());
    JsonArray pages = Json.array();
    for (int index : bench.indexes(bench.options().get(LIST).orAll(), document)) {
      JsonObject page = Json.object().add("page", index + 1);
      content.describe(index, page);
      pages.add(page.add("annotations", AnnotationList.of(document, index)));
    }
    return bench.answers().json(bench.stemWith("contents"), Json.object().add("pages", pages));
  }
}
