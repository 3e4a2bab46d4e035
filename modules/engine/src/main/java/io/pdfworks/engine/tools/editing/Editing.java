package io.pdfworks.engine.tools.editing;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.assemble.Assembler;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Edit;
import io.pdfworks.engine.edit.EditType;
import io.pdfworks.engine.edit.Supplies;
import io.pdfworks.engine.edit.additions.AdditionEdits;
import io.pdfworks.engine.edit.additions.Covers;
import io.pdfworks.engine.edit.annotations.AnnotationEdits;
import io.pdfworks.engine.edit.annotations.HangingIcons;
import io.pdfworks.engine.edit.content.ContentEdits;
import io.pdfworks.engine.flatten.Flattener;
import io.pdfworks.engine.form.FormEdits;
import io.pdfworks.engine.form.fields.XfaUse;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.text.Typesetter;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the editor's tools share: their options, and the way from a file to its edited copy. */
public final class Editing {
  private static final List<EditType> TYPES =
      Stream.of(AnnotationEdits.ALL, AdditionEdits.ALL, ContentEdits.ALL, FormEdits.ALL)
          .flatMap(List::stream)
          .toList();

  public static final Option<List<Edit>> EDITS =
      Option.optional(
          "edits", EditType.anyOf(TYPES).list(), "Typed changes, applied in their order.");
  public static final Option<Boolean> FLATTEN =
      Option.withDefault(
          "flatten",
          OptionType.FLAG,
          Json.FALSE,
          "Then turns fields and annotations into plain page content.");
  public static final Option<Long> PREVIEW =
      Option.optional(
          "preview", OptionType.POSITIVE, "Answers with this page alone, as it would be saved.");

  private final Workbench bench;
  private final Typesetter typesetter;

  public Editing(Workbench bench) {
    this.bench = bench;
    typesetter = new Typesetter(bench.host());
  }

  /** A tool's own options, and then those that all share. */
  public static List<Option<?>> optionsWith(Option<?>... own) {
    List<Option<?>> all = new ArrayList<>(Arrays.asList(own));
    all.addAll(List.of(EDITS, FLATTEN, PREVIEW));
    return all;
  }

  /** Applies the tool's own edits, then those of the {@code edits} option, and answers. */
  public Result answer(String word, List<Edit> own) throws IOException {
    return bench.answers().file(file(bench.stemWith(word) + ".pdf", own));
  }

  /** The same as one file of an answer. It is made afresh each time that it is written. */
  public Answers.File file(String name, List<Edit> own) {
    return file(name, own, bench.warnings(), () -> {});
  }

  /**
   * @param warnings takes those of the edits
   * @param whenWritten is run once there can be no more of them
   */
  public Answers.File file(String name, List<Edit> own, Warnings warnings, Runnable whenWritten) {
    XfaUse.requireOrdinaryFields(bench.document(), bench.progress());
    Options options = bench.options();
    List<Edit> edits = new ArrayList<>(own);
    edits.addAll(options.find(EDITS).orElse(List.of()));
    int pages = options.has(PREVIEW) ? 1 : bench.document().pages().size();
    return bench
        .answers()
        .rewritten(
            name,
            pages,
            (to, again) -> {
              Desk desk = desk(warnings);
              desk.apply(edits);
              if (options.find(FLATTEN).orElse(false)) {
                Flattener.flatten(desk, desk.pages(), true, true);
              }
              Covers.of(desk).settle();
              if (options.has(PREVIEW)) {
                HangingIcons.pinForPreview(desk);
              }
              desk.writeTo(to, again ? bench.progress().muted() : bench.progress());
              whenWritten.run();
            });
  }

  /** A fresh copy of the file, or of the page to preview. */
  private Desk desk(Warnings warnings) {
    Document document = bench.document();
    Supplies supplies =
        new Supplies(
            bench.host(),
            bench.limits(),
            bench.imageBudget(),
            bench.now(),
            warnings,
            bench.progress());
    Optional<Integer> index =
        bench
            .options()
            .find(PREVIEW)
            .map(page -> PageRanges.require(document.file(), page, PREVIEW.name()));
    Output copy = index.map(this::onePage).orElseGet(() -> bench.copyOf(document));
    return new Desk(document, copy, index.orElse(0) + 1, typesetter.forAnotherFile(), supplies);
  }

  /** What is lost with the other pages is not lost in the real run, and so is no warning. */
  private Output onePage(int index) {
    return Assembler.assemble(
        Pick.run(bench.document(), index, index + 1), BookmarkPolicy.DROP, new Warnings());
  }
}
