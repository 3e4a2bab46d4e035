package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Count;
import io.pdfworks.engine.analysis.draft.Passage;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Ranks headings by their type and their numbers, and by how they nest. */
final class HeadingLevels {
  private static final int DEEPEST = 6;

  /**
   * @param depth by its bookmark or its number, or 0
   */
  private record Style(
      int size, int depth, boolean isBold, boolean isInCapitals, boolean isItalic) {
    Style atDepth(int other) {
      return new Style(size, other, isBold, isInCapitals, isItalic);
    }
  }

  private record Heading(Passage passage, Style style, int page) {}

  private static final Comparator<Style> GRANDEST_FIRST =
      Comparator.comparingInt((Style style) -> -style.size())
          .thenComparingInt(style -> style.depth() == 0 ? DEEPEST : style.depth())
          .thenComparing(style -> !style.isBold())
          .thenComparing(style -> !style.isInCapitals())
          .thenComparing(Style::isItalic);

  private final List<Heading> headings = new ArrayList<>();

  /** 2 for a heading that starts with 3.1, and 0 for one without a number. */
  static int depthOfNumber(Passage passage) {
    String number = passage.first().opening();
    if (number.length() == passage.length()
        || !(Markers.isNumber(number) || (Count.isDigits(number) && number.length() <= 2))) {
      return 0;
    }
    return 1 + (int) number.substring(0, number.length() - 1).chars().filter(c -> c == '.').count();
  }

  void add(Passage passage, int bookmarked, int page) {
    Look look = passage.look();
    int depth = bookmarked > 0 ? bookmarked : depthOfNumber(passage);
    int size =
        (int)
            (passage.is(TextLine.Kind.SCANNED)
                ? 4 * Math.floor(look.size() / 4)
                : look.size() + 0.5);
    headings.add(
        new Heading(
            passage,
            new Style(
                size, depth, look.is(Trait.BOLD), passage.isInCapitals(), look.is(Trait.ITALIC)),
            page));
  }

  /** A style has one level throughout: that at which it most often lies. */
  void assign() {
    List<Style> styles = settledStyles();
    Map<Style, Integer> lastPages = new HashMap<>();
    for (int at = 0; at < styles.size(); at++) {
      lastPages.put(styles.get(at), headings.get(at).page());
    }
    Map<Style, Tally<Integer>> levels = new HashMap<>();
    List<Style> open = new ArrayList<>();
    for (Style style : styles) {
      open.removeIf(outer -> GRANDEST_FIRST.compare(outer, style) >= 0);
      levels.computeIfAbsent(style, _ -> new Tally<>()).add(open.size() + 1, 1);
      // A subtitle or an author has no sections under it.
      boolean isOnCoverOnly =
          Objects.equals(lastPages.get(style), headings.get(0).page())
              && headings.get(headings.size() - 1).page() > headings.get(0).page();
      if (open.isEmpty() || !isOnCoverOnly || style.depth() > 0) {
        open.add(style);
      }
    }
    for (int at = 0; at < styles.size(); at++) {
      int level = levels.getOrDefault(styles.get(at), new Tally<>()).commonest(1);
      headings.get(at).passage().become(Role.HEADING, Math.min(DEEPEST, level), "");
    }
  }

  /** "References" has no number, and "3 API" only happens to be in capitals. */
  private List<Style> settledStyles() {
    Map<Style, Integer> shallowest = new HashMap<>();
    Tally<Style> counts = new Tally<>();
    for (Heading heading : headings) {
      counts.add(heading.style(), 1);
      if (heading.style().depth() > 0) {
        shallowest.merge(heading.style().atDepth(0), heading.style().depth(), Math::min);
      }
    }
    List<Style> styles = new ArrayList<>();
    for (Heading heading : headings) {
      Style style = heading.style();
      Style small = new Style(style.size(), style.depth(), style.isBold(), false, style.isItalic());
      style = counts.of(style) == 1 && counts.of(small) > 1 ? small : style;
      styles.add(style.depth() == 0 ? style.atDepth(shallowest.getOrDefault(style, 0)) : style);
    }
    return styles;
  }
}
