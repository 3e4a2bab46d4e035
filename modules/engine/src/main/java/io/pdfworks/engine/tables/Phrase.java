package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words of one line that no gap of a column's width parts, from left to right. */
record Phrase(List<Scrap> scraps, Box box) {
  /** In ems. Two numbers are apart sooner than two words. */
  private static final double WIDEST_SPACE = 0.95;

  private static final double WIDEST_SPACE_IN_FIGURE = 0.42;
  private static final int FEWEST_LEADER_DOTS = 4;
  private static final List<String> CAPTIONS =
      List.of(
          "table", "tabelle", "tableau", "tabla", "figure", "fig.", "exhibit", "source:", "note:",
          "notes:");

  static Phrase of(List<Scrap> scraps) {
    List<Scrap> spoken = scraps.stream().filter(scrap -> !scrap.text().isEmpty()).toList();
    return new Phrase(
        scraps,
        (spoken.isEmpty() ? scraps : spoken)
            .stream().map(Scrap::box).reduce(Box::union).orElseThrow());
  }

  /** Dots that lead the eye to the next column end a phrase, and are no part of its text. */
  static List<Phrase> ofLine(List<Scrap> line) {
    List<Scrap> scraps = new ArrayList<>(line);
    scraps.sort(Comparator.comparingDouble(scrap -> scrap.box().left()));
    silenceLeaders(scraps);
    List<Phrase> phrases = new ArrayList<>();
    for (int start = 0, end = 1; end <= scraps.size(); end++) {
      if (end == scraps.size() || areApart(scraps.get(end - 1), scraps.get(end))) {
        phrases.add(of(scraps.subList(start, end)));
        start = end;
      }
    }
    return phrases;
  }

  private static boolean areApart(Scrap left, Scrap right) {
    if (left.isTurned() || right.text().isEmpty()) {
      return false;
    }
    double gap = (right.box().left() - left.box().right()) / Math.max(left.size(), right.size());
    boolean areFigures = Figures.isOne(left.text()) && Figures.isOne(right.text());
    return left.text().isEmpty() || gap > (areFigures ? WIDEST_SPACE_IN_FIGURE : WIDEST_SPACE);
  }

  private static void silenceLeaders(List<Scrap> scraps) {
    for (int start = 1; start < scraps.size(); start++) {
      int end = start;
      int dots = 0;
      for (;
          end < scraps.size()
              && isDots(scraps.get(end))
              && (end == start || isClose(scraps.get(end - 1), scraps.get(end)));
          end++) {
        dots += scraps.get(end).text().length();
      }
      for (; dots >= FEWEST_LEADER_DOTS && start < end; start++) {
        scraps.set(start, scraps.get(start).silenced());
      }
    }
  }

  private static boolean isDots(Scrap scrap) {
    return scrap.text().chars().allMatch(c -> c == '.' || c == '·');
  }

  private static boolean isClose(Scrap left, Scrap right) {
    return right.box().left() - left.box().right() < WIDEST_SPACE * left.size();
  }

  Phrase followedBy(Phrase next) {
    return of(Stream.concat(scraps.stream(), next.scraps.stream()).toList());
  }

  String text() {
    return scraps.stream().map(Scrap::text).collect(Collectors.joining(" ")).trim();
  }

  /** That of its largest word, since it may start with a footnote's mark. */
  double base() {
    return largest().base();
  }

  double size() {
    return largest().size();
  }

  boolean isFigure() {
    return Figures.isOne(text());
  }

  /** Whether it reads as the rest of a line above. */
  boolean startsSmall() {
    char first = (text() + " ").charAt(0);
    return Scripts.isSmall(first)
        || first == '&'
        || (first == '(' && !Markers.isNumber(scraps.get(0).text()));
  }

  boolean isCaption() {
    return CAPTIONS.stream().anyMatch(scraps.get(0).text()::equalsIgnoreCase) && scraps.size() > 1;
  }

  private Scrap largest() {
    Scrap largest = scraps.get(0);
    for (Scrap scrap : scraps) {
      largest = scrap.size() > largest.size() ? scrap : largest;
    }
    return largest;
  }
}
