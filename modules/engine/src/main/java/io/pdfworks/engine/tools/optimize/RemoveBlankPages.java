package io.pdfworks.engine.tools.optimize;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.blank.BlankPages;
import io.pdfworks.engine.blank.Sensitivity;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Drops the pages that show nothing, scanned ones too, and says which they were. */
final class RemoveBlankPages implements Tool {
  private static final Option<Sensitivity> SENSITIVITY =
      Option.withDefault(
          "sensitivity",
          OptionType.oneOf(Sensitivity.values()),
          Json.value("normal"),
          "How much dirt a scanned page may carry. high also takes one with just a page number for blank.");
  private static final Option<PageRanges> PAGES =
      Option.withDefault(
          "pages", OptionType.PAGES, Json.value("all"), "The pages to look at. The others stay.");
  private static final Option<Boolean> DRY_RUN =
      Option.withDefault(
          "dryRun",
          OptionType.FLAG,
          Json.FALSE,
          "Removes nothing, and lists the pages as {blankPages}.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "remove-blank-pages",
        "Remove blank pages",
        "/remove-blank-pdf-pages",
        "organize",
        "Find the empty pages, such as the backs of a scanned stack, and take them out.",
        List.of(SENSITIVITY, PAGES, DRY_RUN));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Document document = bench.document();
    Set<Integer> blank = find(bench);
    if (bench.options().get(DRY_RUN)) {
      JsonArray pages = Json.array();
      blank.forEach(index -> pages.add(index + 1));
      return bench
          .answers()
          .json(bench.stemWith("blank-pages"), Json.object().add("blankPages", pages));
    }
    if (blank.size() == document.pages().size()) {
      throw new ToolException(
          ToolException.Code.NO_PAGES_LEFT,
          null,
          "Every page of "
              + document.quotedName()
              + " looks blank, so none would be left. If some are not, lower the sensitivity.");
    }
    if (blank.isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.NOTHING_CHANGED,
              "No blank page was found in " + document.quotedName() + ".");
    } else {
      bench
          .warnings()
          .add(
              Warnings.Code.BLANK_PAGES_REMOVED,
              "These pages of "
                  + document.quotedName()
                  + " looked blank and are left out: "
                  + PageRanges.describe(List.copyOf(blank))
                  + ".");
    }
    List<Integer> kept =
        IntStream.range(0, document.pages().size())
            .boxed()
            .filter(index -> !blank.contains(index))
            .toList();
    return bench.answerPdf(bench.stemWith("no-blanks"), Pick.pages(document, kept));
  }

  private static Set<Integer> find(Workbench bench) {
    Document document = bench.document();
    BlankPages judge = new BlankPages(bench.options().get(SENSITIVITY), bench.imageBudget());
    Set<Integer> blank = new TreeSet<>();
    for (int index : new TreeSet<>(bench.indexes(bench.options().get(PAGES).orAll(), document))) {
      bench.progress().working(10 + 80 * index / document.pages().size());
      if (judge.isBlank(document, index)) {
        blank.add(index);
      }
    }
    if (!judge.unjudged().isEmpty()) {
      bench
          .warnings()
          .add(
              Warnings.Code.IMAGES_SKIPPED,
              "These pages of "
                  + document.quotedName()
                  + " hold an image that could not be read, so they stay: "
                  + PageRanges.describe(judge.unjudged())
                  + ".");
    }
    return blank;
  }
}
