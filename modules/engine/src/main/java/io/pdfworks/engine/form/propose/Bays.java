package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;

/** Cuts a page's level rules into bays. */
final class Bays {
  /** A ceiling that is further up belongs to something else. */
  private static final double TALLEST = 400;

  private static final double NARROWEST = 4;

  /** Graph paper has more. */
  private static final int MOST = 10_000;

  private Bays() {}

  /**
   * Cut at every upright rule. Floor by floor from the bottom up, and from left to right on each.
   */
  static List<Bay> of(Survey survey) {
    return cut(survey, survey.lines().upright);
  }

  /** The same, but not cut at the ticks that group the digits of a number, or at a check box. */
  static List<Bay> acrossTicks(Survey survey) {
    return cut(
        survey,
        survey.lines().upright.stream().filter(rule -> !isTick(rule, survey.lines())).toList());
  }

  private static boolean isTick(Rule rule, Linework lines) {
    Bounds tip = new Bounds(rule.at(), rule.to(), rule.at(), rule.to()).grown(Bay.SLACK);
    return rule.length() < Spot.LINE_HEIGHT
        && lines.rulesIn(tip).stream().allMatch(other -> other.width() < Spot.LINE_HEIGHT);
  }

  private static List<Bay> cut(Survey survey, List<Rule> upright) {
    List<Rule> level = survey.lines().level;
    List<Bay> bays = new ArrayList<>();
    for (int index = 0; index < level.size(); index++) {
      survey.progress().checkpoint();
      Rule floor = level.get(index);
      List<Rule> posts = postsOn(floor, upright);
      for (int at = 1; at < posts.size(); at++) {
        if (posts.get(at).at() - posts.get(at - 1).at() >= NARROWEST) {
          bays.add(
              between(
                  posts.get(at - 1), posts.get(at), floor, level.subList(index + 1, level.size())));
        }
      }
      if (bays.size() > MOST) {
        return List.of();
      }
    }
    return bays;
  }

  /** With one of no height at each end. */
  private static List<Rule> postsOn(Rule floor, List<Rule> upright) {
    List<Rule> posts = new ArrayList<>();
    posts.add(new Rule(floor.from(), floor.at(), floor.at()));
    for (Rule rule : upright) {
      if (rule.at() > floor.from() - Bay.SLACK
          && rule.at() < floor.to() + Bay.SLACK
          && rule.from() < floor.at() + Bay.SLACK
          && rule.to() > floor.at() + 2) {
        posts.add(rule);
      }
    }
    posts.add(new Rule(floor.to(), floor.at(), floor.at()));
    return posts;
  }

  private static Bay between(Rule left, Rule right, Rule floor, List<Rule> higher) {
    Rule ceiling = null;
    for (int at = 0;
        at < higher.size() && ceiling == null && higher.get(at).at() < floor.at() + TALLEST;
        at++) {
      Rule rule = higher.get(at);
      double shared = Math.min(rule.to(), right.at()) - Math.max(rule.from(), left.at());
      ceiling = shared > 0.9 * (right.at() - left.at()) - 1 ? rule : null;
    }
    Bounds box =
        new Bounds(
            left.at(),
            floor.at(),
            right.at(),
            ceiling == null ? floor.at() + TALLEST : ceiling.at());
    return new Bay(box, floor, ceiling, left.to() - floor.at(), right.to() - floor.at());
  }
}
