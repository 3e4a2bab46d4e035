package io.pdfworks.engine.tables;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A straight line along one of the page's axes.
 *
 * @param at its y if it is level, and its x if it is upright
 */
record Rule(double at, double from, double to) {
  /** In points: lines this near are one, and a gap this wide is none. */
  static final double SLACK = 2.5;

  /** Joins the pieces that continue or double each other. In the order of {@link #at}. */
  static List<Rule> joined(List<Rule> pieces) {
    List<Rule> sorted = new ArrayList<>(pieces);
    sorted.sort(Comparator.comparingDouble(Rule::at));
    List<Rule> rules = new ArrayList<>();
    for (int start = 0, end = 1; end <= sorted.size(); end++) {
      if (end == sorted.size() || sorted.get(end).at - sorted.get(start).at > SLACK) {
        join(new ArrayList<>(sorted.subList(start, end)), rules);
        start = end;
      }
    }
    rules.sort(Comparator.comparingDouble(Rule::at));
    return rules;
  }

  private static void join(List<Rule> inLine, List<Rule> rules) {
    inLine.sort(Comparator.comparingDouble(Rule::from));
    Rule open = inLine.get(0);
    for (Rule piece : inLine) {
      if (piece.from > open.to + SLACK) {
        rules.add(open);
        open = piece;
      }
      open = new Rule(open.at, open.from, Math.max(open.to, piece.to));
    }
    rules.add(open);
  }

  double length() {
    return to - from;
  }

  double shared(double start, double end) {
    return Math.max(0, Math.min(to, end) - Math.max(from, start));
  }

  boolean isAsLongAs(Rule other) {
    return Math.abs(from - other.from) + Math.abs(to - other.to) < 2 * SLACK;
  }

  /** The other runs the other way. */
  boolean meets(Rule across) {
    return reaches(across.at) && across.reaches(at);
  }

  private boolean reaches(double place) {
    return place >= from - SLACK && place <= to + SLACK;
  }
}
