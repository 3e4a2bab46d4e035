package io.pdfworks.engine.tools.document;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.options.Option;
import io.pdfworks.engine.options.OptionType;
import io.pdfworks.engine.options.Options;
import java.util.List;
import java.util.Optional;

/**
 * A bookmark as the options give it.
 *
 * @param param where it stands in the options
 * @param source which of the file's own bookmarks it takes the rest from
 */
record BookmarkEntry(
    String param,
    String title,
    int level,
    Optional<Long> page,
    Optional<Boolean> open,
    Optional<String> uri,
    Optional<Integer> source) {

  private static final Option<String> TITLE =
      Option.required("title", OptionType.TEXT, "What the bookmark says.");
  private static final Option<Long> LEVEL =
      Option.withDefault("level", OptionType.POSITIVE, Json.value(1), "How deep; 1 is the top.");
  private static final Option<Long> PAGE =
      Option.optional("page", OptionType.POSITIVE, "The page that it leads to.");
  private static final Option<Boolean> OPEN =
      Option.optional("open", OptionType.FLAG, "Whether those below it show at first.");
  private static final Option<String> URI =
      Option.optional("uri", OptionType.TEXT, "A web address to lead to instead of a page.");
  private static final Option<Integer> SOURCE =
      Option.optional(
          "source",
          OptionType.whole(0, Integer.MAX_VALUE),
          "As read gave it. Keeps that bookmark's exact destination, action and style.");

  static final Option<List<BookmarkEntry>> OPTION =
      Option.optional(
          "bookmarks",
          OptionType.object(List.of(TITLE, LEVEL, PAGE, OPEN, URI, SOURCE))
              .map(BookmarkEntry::of)
              .list()
              .map((entries, _) -> withLevelsChecked(entries)),
          "All the bookmarks in reading order, each {title, level, page, open, uri, source}.");

  private static BookmarkEntry of(Options entry, String param) {
    return new BookmarkEntry(
        param,
        entry.get(TITLE),
        (int) Math.min(entry.get(LEVEL), Integer.MAX_VALUE),
        entry.find(PAGE),
        entry.find(OPEN),
        entry.find(URI).filter(uri -> !uri.isEmpty()),
        entry.find(SOURCE));
  }

  private static List<BookmarkEntry> withLevelsChecked(List<BookmarkEntry> entries) {
    int above = 0;
    for (BookmarkEntry entry : entries) {
      if (entry.level > above + 1) {
        throw Options.invalid(
            entry.param + ".level",
            above == 0
                ? "must be 1, since the first bookmark has none above it."
                : "must be at most "
                    + (above + 1)
                    + ", since the bookmark before it is at level "
                    + above
                    + ".");
      }
      above = entry.level;
    }
    return entries;
  }
}
