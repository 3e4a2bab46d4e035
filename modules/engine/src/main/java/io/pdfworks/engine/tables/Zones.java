package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;

/** Parts a page's phrases, so that what stands side by side by chance makes no table. */
final class Zones {
  /** In points. */
  private static final double NARROWEST_TABLE = 150;

  private static final double OVERHANG = 8;

  private final List<Box> paragraphs;
  private final List<Phrase> rest;
  private final List<List<Phrase>> zones = new ArrayList<>();

  private Zones(List<Phrase> phrases, List<Box> paragraphs) {
    this.paragraphs = paragraphs;
    rest = new ArrayList<>(phrases);
  }

  static List<List<Phrase>> of(List<Phrase> phrases, List<Box> paragraphs, Ruling ruling) {
    Zones page = new Zones(phrases, paragraphs);
    page.takeLeftOfSpread(ruling);
    ruling.stacks().forEach(page::takeAlongRules);
    paragraphs.forEach(page::takeHeading);
    paragraphs.forEach(page::takeGapBelow);
    page.zones.add(page.rest);
    return page.zones;
  }

  /** Where both sides have long rules, and nothing crosses the white between them. */
  private void takeLeftOfSpread(Ruling ruling) {
    List<Rule> rules =
        ruling.dividers().stream().filter(rule -> rule.length() > NARROWEST_TABLE).toList();
    for (double edge : new TreeSet<>(rules.stream().map(Rule::to).toList())) {
      double x = edge + OVERHANG;
      long left = rules.stream().filter(rule -> rule.to() < x).count();
      long right = rules.stream().filter(rule -> rule.from() > x).count();
      if (Math.min(left, right) > 4
          && rules.size() - left - right < 3
          && rest.stream()
              .noneMatch(phrase -> phrase.box().left() < x && phrase.box().right() > x)) {
        take(new Box(0, 0, x, Short.MAX_VALUE));
        return;
      }
    }
  }

  /** Rules of one length are as wide as their table, if they run under its labels too. */
  private void takeAlongRules(Box stack) {
    List<Tier> tiers = Tier.of(within(stack));
    long labelled =
        tiers.stream().filter(tier -> !tier.isSingle() && !tier.first().isFigure()).count();
    boolean hasNeighbour =
        rest.stream()
            .anyMatch(phrase ->
                phrase.box().sharedHeight(stack) > 0 && phrase.box().sharedWidth(stack) < 0);
    if (stack.width() < NARROWEST_TABLE
        || labelled < 3
        || 2 * labelled < tiers.size()
        || !hasNeighbour) {
      return;
    }
    double top = -Float.MAX_VALUE;
    double bottom = Float.MAX_VALUE;
    for (Phrase phrase : rest) {
      Box box = phrase.box();
      if (box.sharedWidth(stack) > 0 && box.sharedWidth(stack) < box.width() - OVERHANG) {
        top = box.bottom() < stack.top() ? Math.max(top, box.bottom()) : top;
        bottom = box.top() > stack.bottom() ? Math.min(bottom, box.top()) : bottom;
      }
    }
    take(
        Box.between(
            stack.left(), Math.max(top, 0), stack.right(), Math.min(bottom, Short.MAX_VALUE)));
  }

  private void takeHeading(Box paragraph) {
    final double reach = 22;
    Box above = new Box(paragraph.left(), paragraph.top() - reach, paragraph.width(), reach);
    List<Tier> tiers = Tier.of(within(above));
    if (tiers.size() == 1
        && tiers.get(0).isSingle()
        && tiers.get(0).box().left() < paragraph.left() + OVERHANG
        && tiers.get(0).first().scraps().get(0).isBold()) {
      take(above);
    }
  }

  /** Down to the next paragraph of its column, unless something reaches out of the column. */
  private void takeGapBelow(Box upper) {
    Box lower =
        paragraphs.stream()
            .filter(other -> other.top() > upper.bottom() && other.sharedWidth(upper) > 0)
            .min(Comparator.comparingDouble(Box::top))
            .orElse(upper);
    Box gap =
        Box.between(
            Math.min(upper.left(), lower.left()),
            upper.bottom(),
            Math.max(upper.right(), lower.right()),
            lower.top());
    boolean hasTextBeside =
        paragraphs.stream()
            .anyMatch(other -> other.sharedWidth(gap) < 0 && other.sharedHeight(gap) > 0);
    boolean isCrossed =
        rest.stream()
            .anyMatch(
                phrase -> gap.isNear(phrase.box(), 0) && !gap.grown(OVERHANG).holds(phrase.box()));
    if (gap.height() > 0 && hasTextBeside && !isCrossed) {
      take(gap);
    }
  }

  private List<Phrase> within(Box zone) {
    return rest.stream().filter(phrase -> zone.holdsCentreOf(phrase.box())).toList();
  }

  private void take(Box zone) {
    zones.add(within(zone));
    rest.removeIf(phrase -> zone.holdsCentreOf(phrase.box()));
  }
}
