package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Finds small squares and circles, drawn or typed, and makes radio groups of the circles. */
final class Buttons {
  private static final double SMALLEST = 5;
  private static final double LARGEST = 21;

  /** From a button to its label. */
  private static final double REACH = 30;

  record Choice(String group, String value) {}

  private Buttons() {}

  static boolean hasButtonSize(Bounds box) {
    double shorter = Math.min(box.width(), box.height());
    double longer = Math.max(box.width(), box.height());
    return shorter >= SMALLEST && longer <= LARGEST && longer <= 1.35 * shorter;
  }

  static List<Spot> in(List<Bay> bays, Survey survey) {
    List<Spot> buttons = new ArrayList<>();
    for (Bay bay : bays) {
      boolean standsFree =
          bay.isWholeFloor()
              || (bay.ceiling() != null && bay.ceiling().length() < LARGEST + Bay.SLACK);
      if (bay.isBoxed() && standsFree && hasButtonSize(bay.box()) && survey.isEmpty(bay.inside())) {
        buttons.add(labelled(bay.box(), Spot.Kind.SQUARE, survey));
      }
    }
    for (Bounds circle : survey.lines().circles) {
      if (survey.isEmpty(circle.grown(-circle.width() / 4))
          && survey.lines().rulesIn(circle.grown(1)).isEmpty()) {
        buttons.add(labelled(circle, Spot.Kind.CIRCLE, survey));
      }
    }
    for (Phrase sign : survey.print().phrases()) {
      if (sign.kind() == Phrase.Kind.SQUARE || sign.kind() == Phrase.Kind.CIRCLE) {
        Bounds box = outlineOf(sign);
        if (hasButtonSize(box)) {
          buttons.add(
              labelled(
                  box,
                  sign.kind() == Phrase.Kind.SQUARE ? Spot.Kind.SQUARE : Spot.Kind.CIRCLE,
                  survey));
        }
      }
    }
    return buttons;
  }

  /**
   * Circles side by side are one group, and else those close below each other. One alone is none.
   */
  static Map<Spot, Choice> group(List<Spot> spots, Survey survey, Names names) {
    List<Spot> loose =
        new ArrayList<>(spots.stream().filter(spot -> spot.kind() == Spot.Kind.CIRCLE).toList());
    Map<Spot, Choice> choices = new HashMap<>();
    while (!loose.isEmpty()) {
      survey.progress().checkpoint();
      List<Spot> group = chain(loose, (one, next) -> Math.abs(one.bottom() - next.bottom()) < 3);
      if (group.size() == 1) {
        group =
            chain(
                loose,
                (one, next) ->
                    Math.abs(one.left() - next.left()) < 3 && one.bottom() - next.top() < REACH);
      }
      loose.removeAll(group);
      if (group.size() > 1) {
        Bounds first = group.get(0).box();
        Labels labels = survey.labels();
        String question =
            labels
                .wordingBefore(first, 2 * Labels.REACH)
                .or(() ->
                    labels.above(
                        new Bounds(
                            first.left() - REACH,
                            first.bottom(),
                            first.right() + REACH,
                            first.top()),
                        REACH))
                .map(Phrase::text)
                .orElse("");
        String name = names.after(question, "Choice");
        Names values = new Names(List.of("Off"));
        group.forEach(
            spot -> choices.put(spot, new Choice(name, values.after(spot.label(), "Option"))));
      }
    }
    return choices;
  }

  private static List<Spot> chain(List<Spot> spots, BiPredicate<Bounds, Bounds> follows) {
    List<Spot> chain = new ArrayList<>(spots.subList(0, 1));
    for (Spot next : spots.subList(1, spots.size())) {
      if (follows.test(chain.get(chain.size() - 1).box(), next.box())) {
        chain.add(next);
      }
    }
    return chain;
  }

  /** Circles are also bullets and the points of charts. */
  private static Spot labelled(Bounds box, Spot.Kind kind, Survey survey) {
    Labels labels = survey.labels();
    Optional<Phrase> beside =
        labels
            .after(box, REACH / 2)
            .or(() -> labels.before(box, REACH / 2))
            .or(() -> labels.after(box, REACH))
            .filter(Phrase::hasLetters);
    String label = beside.map(Phrase::text).orElseGet(() -> labels.nearest(box));
    return new Spot(
        box,
        kind,
        0,
        label,
        beside.isPresent() && (kind == Spot.Kind.SQUARE || box.width() >= 7.5));
  }

  /** Such a glyph is about as tall as a capital, in the middle of its width. */
  private static Bounds outlineOf(Phrase sign) {
    Bounds box = sign.box();
    double half = Math.min(box.width(), 0.8 * sign.em()) / 2;
    double x = (box.left() + box.right()) / 2;
    double y = (box.bottom() + box.top()) / 2;
    return new Bounds(x - half, y - half, x + half, y + half);
  }
}
