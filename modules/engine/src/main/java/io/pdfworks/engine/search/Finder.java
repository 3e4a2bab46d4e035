package io.pdfworks.engine.search;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One way of searching. */
interface Finder {
  /** How it wants the text. */
  Folding folding();

  /** In any order, with offsets into the text as it was before folding. */
  List<Match> find(Folded text, Progress progress);

  /** Makes one match of those that overlap, as those in several readings of a text do. */
  static List<Match> merged(List<Match> ofOneNeedle) {
    ofOneNeedle.sort(Comparator.comparingInt(Match::start));
    List<Match> merged = new ArrayList<>();
    for (Match match : ofOneNeedle) {
      int last = merged.size() - 1;
      if (last < 0 || merged.get(last).end() <= match.start()) {
        merged.add(match);
      } else if (merged.get(last).end() < match.end()) {
        merged.set(last, new Match(merged.get(last).start(), match.end(), match.needle()));
      }
    }
    return merged;
  }

  /**
   * A quick look at text that is not yet folded. False only if {@link #find} would find nothing.
   */
  default boolean mayMatch(String text) {
    return true;
  }
}
