package io.pdfworks.engine.scene.layout;

import java.util.List;
import java.util.stream.IntStream;

/** Tells two columns of a table, read row by row, from two columns of text. */
final class Tables {
  /** In ems. */
  private static final double NARROWEST_PROSE = 9;

  private static final double NARROWEST_LIST = 13;

  private Tables() {}

  /** Both have text, and are sorted from the top down. */
  static boolean shareRows(List<Patch> left, List<Patch> right) {
    int fewer = Math.min(left.size(), right.size());
    int level = levelPairs(left, right);
    if (level < 0.6 * fewer) {
      return false;
    }
    if (isProse(left) && isProse(right)) {
      return level >= 3 && level == Math.max(left.size(), right.size()) && areRows(left, right);
    }
    return !isWide(left) || !isWide(right) || !isDrawnBefore(left, right);
  }

  /** Those that start on one baseline, or share their middle. */
  private static int levelPairs(List<Patch> left, List<Patch> right) {
    int pairs = 0;
    for (int one = 0, other = 0; one < left.size() && other < right.size(); ) {
      Patch a = left.get(one);
      Patch b = right.get(other);
      double apart = a.box().top() + a.box().bottom() - b.box().top() - b.box().bottom();
      if (Math.min(Math.abs(a.base() - b.base()), Math.abs(apart) / 2) < 0.3 * a.em()) {
        pairs++;
        one++;
        other++;
      } else if (a.base() > b.base()) {
        one++;
      } else {
        other++;
      }
    }
    return pairs;
  }

  /** Cells of unequal height that still start level are no accident. */
  private static boolean areRows(List<Patch> left, List<Patch> right) {
    return IntStream.range(0, left.size() - 1)
        .anyMatch(at -> left.get(at).lines() != right.get(at).lines());
  }

  private static boolean isProse(List<Patch> column) {
    int lead = 0;
    for (Patch patch : column) {
      boolean flows = patch.lines() > 2 && patch.box().width() > NARROWEST_PROSE * patch.em();
      lead += flows ? patch.lines() : -patch.lines();
    }
    return lead >= 0;
  }

  private static boolean isWide(List<Patch> column) {
    return Patch.around(column).width() > NARROWEST_LIST * Median.of(column, Patch::em);
  }

  /** Where the look leaves it open, as with an index, the order of the content decides. */
  private static boolean isDrawnBefore(List<Patch> one, List<Patch> other) {
    return one.get(one.size() - 1).drawn() < other.get(0).drawn()
        || other.get(other.size() - 1).drawn() < one.get(0).drawn();
  }
}
