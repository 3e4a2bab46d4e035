package io.pdfworks.engine.tools.pages;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Lays out a result page by page: any page of any file, turned or not, and blank ones. */
final class Organize implements Tool {
  private static final Option<Long> FILE =
      Option.optional(
          "file", OptionType.POSITIVE, "Which file, counted from 1; the first if left out.");
  private static final Option<Long> PAGE =
      Option.optional("page", OptionType.POSITIVE, "Which page of that file, counted from 1.");
  private static final Option<Integer> ROTATE =
      Option.withDefault(
          "rotate", OptionType.QUARTER_TURNS, Json.value(0), "How far to turn it clockwise.");
  private static final Option<Boolean> BLANK =
      Option.withDefault(
          "blank", OptionType.FLAG, Json.FALSE, "A blank page, as large as the page before it.");
  private static final Option<List<Options>> ORDER =
      Option.required(
          "order",
          OptionType.object(List.of(FILE, PAGE, ROTATE, BLANK)).list(),
          "The pages of the result, each {file, page, rotate} or {blank: true}.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forManyFiles(
        "organize",
        "Organize PDF",
        "/organize-pdf",
        "organize",
        "Reorder, turn, repeat and remove pages, or add blank ones.",
        List.of(ORDER));
  }

  @Override
  public void check(Options options, int fileCount) {
    List<Options> order = options.get(ORDER);
    for (int at = 0; at < order.size(); at++) {
      Options entry = order.get(at);
      if (entry.get(BLANK) ? entry.has(PAGE) || entry.has(FILE) : !entry.has(PAGE)) {
        throw Options.invalid(
            param(at), "must be either a page, such as {\"page\": 2}, or {\"blank\": true}.");
      }
      if (entry.find(FILE).orElse(1L) > fileCount) {
        throw Options.invalid(
            param(at) + ".file",
            "is "
                + entry.get(FILE)
                + ", but the call has "
                + Wording.count(fileCount, "file")
                + ".");
      }
    }
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    List<Pick> pages = new ArrayList<>();
    for (Options entry : bench.options().get(ORDER)) {
      if (entry.get(BLANK)) {
        pages.add(new Pick.Blank(entry.get(ROTATE)));
      } else {
        Document document = bench.documents().get(entry.find(FILE).orElse(1L).intValue() - 1);
        int index =
            PageRanges.require(document.file(), entry.get(PAGE), param(pages.size()) + ".page");
        pages.add(new Pick.Page(document, index, entry.get(ROTATE)));
      }
    }
    return bench.answerPdf(bench.stemWith("organized"), pages);
  }

  private static String param(int entry) {
    return ORDER.name() + "[" + entry + "]";
  }
}
