package io.pdfworks.engine.form.propose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A straight line along one axis.
 *
 * @param at its place on the other axis
 */
record Rule(double at, double from, double to) {
  /** Lines that are closer than this are seen as one. */
  private static final double SAME_LINE = 1;

  /** The gap between dashes, or between the borders of a table's cells. */
  private static final double GAP = 2.5;

  double length() {
    return to - from;
  }

  /** Joins the pieces that continue each other. The result is in the order of {@code at}. */
  static List<Rule> joined(List<Rule> pieces) {
    List<Rule> sorted = new ArrayList<>(pieces);
    sorted.sort(Comparator.comparingDouble(Rule::at));
    List<Rule> rules = new ArrayList<>();
    for (int start = 0, end; start < sorted.size(); start = end) {
      end = start + 1;
      while (end < sorted.size() && sorted.get(end).at - sorted.get(start).at <= SAME_LINE) {
        end++;
      }
      List<Rule> line = new ArrayList<>(sorted.subList(start, end));
      line.sort(Comparator.comparingDouble(Rule::from));
      Rule open = line.get(0);
      for (Rule next : line) {
        if (next.from > open.to + GAP) {
          rules.add(open);
          open = next;
        }
        open = new Rule(open.at, open.from, Math.max(open.to, next.to));
      }
      rules.add(open);
    }
    rules.sort(Comparator.comparingDouble(Rule::at));
    return rules;
  }
}
