package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.Result;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.ToolSpec;
import io.pdfworks.engine.assemble.BookmarkPolicy;
import io.pdfworks.engine.assemble.Pick;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.FileNames;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.Outline;
import io.pdfworks.engine.tools.Answers;
import io.pdfworks.engine.tools.Tool;
import io.pdfworks.engine.tools.Workbench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;

/** Cuts a file into several, each complete with the bookmarks, links and fields of its pages. */
final class Split implements Tool {
  private static final Option<List<PageRanges>> RANGES =
      Option.optional(
          "ranges",
          OptionType.PAGES.listOr(PageRanges::eachItem),
          "A part for each range of a string such as \"1-3, 4-\", or for each string of a list.");
  private static final Option<Long> EVERY =
      Option.optional("every", OptionType.POSITIVE, "A part for every so many pages.");
  private static final Option<Long> BOOKMARK_LEVEL =
      Option.optional(
          "bookmarkLevel",
          OptionType.POSITIVE,
          "A part for each bookmark down to this level; 1 is the top.");
  private static final Option<Long> MAX_BYTES =
      Option.optional(
          "maxBytes", OptionType.POSITIVE, "Parts of as many pages as fit in this size.");
  private static final List<Option<?>> WAYS = List.of(RANGES, EVERY, BOOKMARK_LEVEL, MAX_BYTES);

  /** One PDF of the zip. The label goes into its name. */
  private record Part(String label, List<Pick> pages) {}

  @Override
  public ToolSpec spec() {
    return ToolSpec.forOneFile(
        "split",
        "Split PDF",
        "/split-pdf",
        "organize",
        "Cut a PDF into parts by ranges, page count, bookmarks or size.",
        WAYS);
  }

  @Override
  public void check(Options options, int fileCount) {
    List<String> given = WAYS.stream().filter(options::has).map(Option::name).toList();
    if (given.size() != 1) {
      throw new ToolException(
          ToolException.Code.INVALID_OPTION,
          given.isEmpty() ? "options" : given.get(1),
          "Say how to split with exactly one of ranges, every, bookmarkLevel and maxBytes.");
    }
    if (options.find(RANGES).filter(List::isEmpty).isPresent()) {
      throw Options.invalid(RANGES.name(), "is empty. Give a range for each part.");
    }
    options.find(RANGES).ifPresent(ranges -> ranges.forEach(PageRanges::notBlank));
  }

  @Override
  public Result run(Workbench bench) throws IOException {
    List<Part> parts = parts(bench);
    List<Answers.File> files = new ArrayList<>();
    for (Part part : parts) {
      String name =
          FileNames.part(bench.stem(), files.size() + 1, parts.size(), part.label()) + ".pdf";
      files.add(
          bench
              .answers()
              .pdfFile(
                  name,
                  part.pages().size(),
                  () -> bench.assemble(part.pages(), BookmarkPolicy.KEEP)));
    }
    return bench.answers().zip(bench.stemWith("split"), files);
  }

  private static List<Part> parts(Workbench bench) throws IOException {
    Options options = bench.options();
    Document document = bench.document();
    if (options.has(RANGES)) {
      return byRanges(bench, options.get(RANGES));
    }
    if (options.has(BOOKMARK_LEVEL)) {
      return cutAt(document, bookmarkStarts(document, options.get(BOOKMARK_LEVEL)));
    }
    NavigableMap<Integer, String> starts = new TreeMap<>();
    int count = document.pages().size();
    for (int start = 0; start < count; ) {
      starts.put(start, "");
      start +=
          options.has(EVERY)
              ? (int) Math.min(options.get(EVERY), count)
              : SizeFit.pagesFrom(start, bench, options.get(MAX_BYTES));
    }
    return cutAt(document, starts);
  }

  private static List<Part> byRanges(Workbench bench, List<PageRanges> ranges) {
    List<Part> parts = new ArrayList<>();
    long total = 0;
    for (PageRanges range : ranges) {
      List<Integer> indexes = bench.indexes(range, bench.document());
      total += indexes.size();
      bench.requireWithinPageLimit(total);
      parts.add(part(bench.document(), indexes, ""));
    }
    return parts;
  }

  private static NavigableMap<Integer, String> bookmarkStarts(Document document, long level) {
    NavigableMap<Integer, String> starts = new TreeMap<>();
    for (int index = 0; index < document.pages().size(); index++) {
      for (Outline.Bookmark bookmark : document.outline().on(document.pages().get(index))) {
        if (bookmark.level() <= level && bookmark.page() != null) {
          starts.putIfAbsent(index, Text.of(bookmark.item().getItem(COSName.TITLE)));
        }
      }
    }
    if (starts.isEmpty()) {
      throw Options.invalid(
          BOOKMARK_LEVEL.name(),
          "finds no bookmark that leads to a page of "
              + document.quotedName()
              + ". Split by ranges instead.");
    }
    starts.putIfAbsent(0, "");
    return starts;
  }

  /** Takes the index of each part's first page, with its title if it has one. */
  private static List<Part> cutAt(Document document, NavigableMap<Integer, String> starts) {
    List<Part> parts = new ArrayList<>();
    starts.forEach((start, title) -> {
      int end = Objects.requireNonNullElse(starts.higherKey(start), document.pages().size());
      parts.add(part(document, IntStream.range(start, end).boxed().toList(), title));
    });
    return parts;
  }

  private static Part part(Document document, List<Integer> indexes, String title) {
    String pages = (indexes.size() == 1 ? "page-" : "pages-") + PageRanges.describe(indexes);
    return new Part(title.isBlank() ? pages : title, Pick.pages(document, indexes));
  }
}
