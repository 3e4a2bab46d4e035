package io.pdfworks.engine.tools.pages;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Inputs;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.stamp.StampText;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import io.pdfworks.engine.write.Output;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Joins files end to end, or page by page for the two sides of a duplex scan. */
final class Merge implements Tool {
  private static final Option<List<PageRanges>> RANGES =
      Option.optional(
          "ranges",
          OptionType.PAGES.list(),
          "The pages to take, one entry for each file. An empty entry takes all.");
  private static final Option<BookmarkPolicy> BOOKMARKS =
      Option.withDefault(
          "bookmarks",
          OptionType.oneOf(BookmarkPolicy.values()),
          Json.value("keep"),
          "per-file adds a bookmark for each file, with the file's own below it.");
  private static final Option<Boolean> INTERLEAVE =
      Option.withDefault(
          "interleave", OptionType.FLAG, Json.FALSE, "Takes one page from each file in turn.");
  private static final Option<Boolean> CONTENTS_PAGE =
      Option.withDefault(
          "contentsPage",
          OptionType.FLAG,
          Json.FALSE,
          "Lists the files at the front, each with a link.");
  private static final Option<String> CONTENTS_TITLE =
      Option.withDefault(
          "contentsTitle", StampText.TYPE, Json.value("Contents"), "The heading of that list.");

  @Override
  public ToolSpec spec() {
    return ToolSpec.forManyFiles(
            "merge",
            "Merge PDF",
            "/merge-pdf",
            "organize",
            "Join PDFs and pictures into one, keeping bookmarks, links and form fields.",
            List.of(RANGES, BOOKMARKS, INTERLEAVE, CONTENTS_PAGE, CONTENTS_TITLE))
        .taking(Inputs.PDFS_OR_PICTURES);
  }

  @Override
  public void check(Options options, int fileCount) {
    options.requireOneForEachFile(RANGES, fileCount);
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    Optional<List<PageRanges>> ranges = bench.options().find(RANGES);
    List<List<Pick>> files = new ArrayList<>();
    long total = 0;
    for (int index = 0; index < bench.files().count(); index++) {
      Document document = bench.pictureOrPdf(index);
      List<Pick> pages =
          ranges.isPresent()
              ? Pick.pages(document, bench.indexes(ranges.get().get(index).orAll(), document))
              : Pick.run(document, 0, document.pages().size());
      total += pages.size();
      bench.requireWithinPageLimit(total);
      files.add(pages);
    }
    List<Pick> pages =
        bench.options().get(INTERLEAVE)
            ? inTurn(files)
            : files.stream().flatMap(List::stream).toList();
    Output output =
        bench.options().get(CONTENTS_PAGE)
            ? withContents(bench, pages)
            : bench.assemble(pages, bench.options().get(BOOKMARKS));
    return bench.answers().pdf("merged", output);
  }

  private static Output withContents(Workbench bench, List<Pick> pages) {
    ContentsPages contents = new ContentsPages(bench, pages);
    List<Pick> all = new ArrayList<>(Collections.nCopies(contents.count(), new Pick.Blank(0)));
    all.addAll(pages);
    Output output = bench.assemble(all, bench.options().get(BOOKMARKS));
    contents.fill(output, bench.options().get(CONTENTS_TITLE), CONTENTS_TITLE.name());
    return output;
  }

  private static List<Pick> inTurn(List<List<Pick>> files) {
    List<Pick> pages = new ArrayList<>();
    Deque<Iterator<Pick>> waiting = new ArrayDeque<>();
    files.forEach(file -> waiting.add(file.iterator()));
    while (!waiting.isEmpty()) {
      Iterator<Pick> file = waiting.remove();
      if (file.hasNext()) {
        pages.add(file.next());
        waiting.add(file);
      }
    }
    return pages;
  }
}
