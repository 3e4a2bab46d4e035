package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.options.PageRanges;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.run.Wording;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the user should look at after text was changed, gathered so that each is said once. */
public final class Notices {
  private final Map<String, Set<String>> lacking = new LinkedHashMap<>();
  private final Set<Integer> overflowing = new TreeSet<>();
  private final Set<Integer> withMarkupLeft = new TreeSet<>();
  private final Set<String> joined = new LinkedHashSet<>();

  void substituted(String font, String text) {
    lacking.computeIfAbsent(font, _ -> new LinkedHashSet<>()).add(Wording.quoted(text));
  }

  void overflows(int page) {
    overflowing.add(page - 1);
  }

  void leftMarkup(int page) {
    withMarkupLeft.add(page - 1);
  }

  void joined(String word) {
    joined.add(Wording.quoted(word));
  }

  public void addTo(Warnings warnings) {
    lacking.forEach((font, texts) ->
        warnings.add(
            Warnings.Code.FONT_SUBSTITUTED,
            (font.isEmpty() ? "A font of the file" : "The file's copy of " + Wording.quoted(font))
                + " cannot show "
                + Warnings.some(texts)
                + ", so the nearest font stands in."));
    if (!overflowing.isEmpty()) {
      warnings.add(
          Warnings.Code.TEXT_OVERFLOWS,
          "Changed text runs into other text or off the page, on "
              + pages(overflowing)
              + ". Shorten it, or give it a wider box or a smaller size.");
    }
    if (!withMarkupLeft.isEmpty()) {
      warnings.add(
          Warnings.Code.MARKUP_NOT_MOVED,
          "Words have moved from under a highlight, a link, a field or white-out on "
              + pages(withMarkupLeft)
              + ". Put it back on them.");
    }
    if (!joined.isEmpty()) {
      warnings.add(
          Warnings.Code.HYPHENS_JOINED,
          "Words that were split between lines are now whole: "
              + Warnings.some(joined)
              + ". See that none needs its hyphen.");
    }
  }

  private static String pages(Set<Integer> indexes) {
    return (indexes.size() == 1 ? "page " : "pages ") + PageRanges.describe(List.copyOf(indexes));
  }
}
