package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Median;
import io.pdfworks.engine.scene.layout.Scripts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The phrases that share a baseline, from left to right. */
record Tier(List<Phrase> phrases, Box box, double base, double size) {
  /** In ems. */
  private static final double LEVEL = 0.4;

  /** From the top down. */
  static List<Tier> of(List<Phrase> phrases) {
    List<Phrase> sorted = new ArrayList<>(phrases);
    sorted.sort(Comparator.comparingDouble(Phrase::base));
    List<Tier> tiers = new ArrayList<>();
    for (int start = 0, end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size() || !areLevel(sorted.get(start), sorted.get(end))) {
        tiers.add(ofLevel(new ArrayList<>(sorted.subList(start, end))));
        start = end;
      }
    }
    return tiers;
  }

  private static boolean areLevel(Phrase upper, Phrase lower) {
    return lower.base() - upper.base() < LEVEL * Math.max(upper.size(), lower.size());
  }

  private static Tier ofLevel(List<Phrase> level) {
    level.sort(Comparator.comparingDouble(phrase -> phrase.box().left()));
    List<Phrase> phrases = new ArrayList<>();
    for (Phrase phrase : level) {
      int last = phrases.size() - 1;
      boolean isLeader =
          last >= 0
              && phrase.scraps().stream()
                  .allMatch(scrap -> scrap.text().equals(".") || scrap.text().isEmpty());
      if (isLeader) {
        phrases.set(
            last,
            phrases
                .get(last)
                .followedBy(Phrase.of(phrase.scraps().stream().map(Scrap::silenced).toList())));
      } else if (last >= 0 && belongTogether(phrases.get(last), phrase)) {
        phrases.set(last, phrases.get(last).followedBy(phrase));
      } else {
        phrases.add(phrase);
      }
    }
    Box box = phrases.stream().map(Phrase::box).reduce(Box::union).orElseThrow();
    return new Tier(
        phrases, box, Median.of(phrases, Phrase::base), Median.of(phrases, Phrase::size));
  }

  /** Accounts set a currency's sign at the far side of its column, and a marker hangs. */
  private static boolean belongTogether(Phrase left, Phrase right) {
    double gap = right.box().left() - left.box().right();
    String text = left.text();
    boolean isMarker =
        (text.length() == 1 && Markers.isBullet(text))
            || (Markers.isNumber(text)
                && !right.isFigure()
                && (!Scripts.isDigit(text.charAt(text.length() - 1))
                    || left.scraps().get(0).isBold()));
    return (isMarker && gap < 2 * right.size())
        || (Figures.isCurrency(left.text()) && right.isFigure());
  }

  boolean isSingle() {
    return phrases.size() == 1;
  }

  Phrase first() {
    return phrases.get(0);
  }

  /** The white between it and one below, in ems. */
  double gapTo(Tier lower) {
    return (lower.box.top() - box.bottom()) / Math.max(size, lower.size);
  }
}
