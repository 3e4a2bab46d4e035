package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the rules that are meant to be written on, among those that underline, part or decorate.
 */
final class Underlines {
  private static final double SHORTEST = 20;

  /** As a share of the page's width. */
  private static final double LONG = 0.6;

  private Underlines() {}

  static List<Spot> in(List<Bay> bays, Survey survey) {
    List<Spot> found = new ArrayList<>();
    for (int index = bays.size() - 1; index >= 0; index--) {
      survey.progress().checkpoint();
      Bay bay = bays.get(index);
      if (!bay.isCell()
          && bay.box().width() >= SHORTEST
          && !isTopOfBox(bay, survey)
          && !isPartOfDrawing(bay, survey)) {
        for (Bounds free : freeStretches(bay, survey)) {
          Bounds box = survey.withHeadroom(free);
          if (box.height() >= Spot.LEAST_HEIGHT && survey.lines().isClear(box.grown(-2))) {
            judge(box, bay, found, survey).ifPresent(found::add);
          }
        }
      }
    }
    return found;
  }

  private static Optional<Spot> judge(Bounds box, Bay bay, List<Spot> higher, Survey survey) {
    Labels labels = survey.labels();
    Optional<Phrase> before = labels.before(box, Labels.REACH);
    if (before.filter(Phrase::isPrompt).isPresent()) {
      return Optional.of(Spot.text(box, labels.nearest(box), true));
    }
    if (box.width() < bay.box().width() - 2 * Bay.SLACK) {
      // It underlines a heading, and goes on.
      return Optional.empty();
    }
    Optional<Phrase> caption = labels.caption(box);
    if (caption.filter(phrase -> Names.asksForSignature(phrase.text())).isPresent()) {
      return Optional.of(Spot.text(box, caption.get().text(), true));
    }
    boolean isLong = box.width() > LONG * survey.page().width();
    if (isLong && caption.filter(phrase -> !phrase.isSmall()).isPresent()) {
      // It opens a section.
      return Optional.empty();
    }
    if (before.filter(phrase -> box.left() - phrase.box().right() < 2 * phrase.em()).isPresent()) {
      // The line of a paragraph may be that of the next column.
      boolean isLabel =
          before.get().isAlone()
              ? Labels.isWording(before.get())
              : box.left() - before.get().box().right() < before.get().em() / 2;
      return Optional.of(
          Spot.text(box, labels.nearest(box), isLabel && !isLong && bay.isWholeFloor()));
    }
    boolean hasWall = Math.max(bay.leftWall(), bay.rightWall()) > box.height();
    return labels
        .above(box, 14)
        .filter(phrase -> phrase.isPrompt() || (hasWall && phrase.isSmall()))
        .or(() -> caption.filter(Phrase::isAlone))
        .map(Phrase::text)
        .or(() -> before.map(_ -> labels.nearest(box)))
        .map(label -> Spot.text(box, label, false))
        .or(() -> Spot.continuing(box, higher));
  }

  /** The rule's parts that have no text standing on them. */
  private static List<Bounds> freeStretches(Bay bay, Survey survey) {
    Bounds box = bay.box();
    List<Phrase> standing =
        new ArrayList<>(
            survey
                .print()
                .within(
                    new Bounds(
                        box.left() + 1,
                        box.bottom() + 1,
                        box.right() - 1,
                        box.bottom() + Spot.LEAST_HEIGHT)));
    standing.sort(Comparator.comparingDouble(phrase -> phrase.box().left()));
    List<Bounds> free = new ArrayList<>();
    double left = box.left();
    for (Phrase phrase : standing) {
      free.add(
          new Bounds(left, box.bottom(), phrase.box().left() - 2, box.bottom() + Spot.LINE_HEIGHT));
      left = Math.max(left, phrase.box().right() + 2);
    }
    free.add(new Bounds(left, box.bottom(), box.right(), box.bottom() + Spot.LINE_HEIGHT));
    return free.stream().filter(stretch -> stretch.width() >= SHORTEST).toList();
  }

  /** An arrow's shaft, say. */
  private static boolean isPartOfDrawing(Bay bay, Survey survey) {
    Rule floor = bay.floor();
    return bay.isWholeFloor()
        && survey
            .lines()
            .hasArtworkIn(new Bounds(floor.from(), floor.at(), floor.to(), floor.at()).grown(1));
  }

  /** Upright rules hang from both of its ends, and none rises. */
  private static boolean isTopOfBox(Bay bay, Survey survey) {
    double y = bay.box().bottom() - 2 * Bay.SLACK;
    return bay.leftWall() + bay.rightWall() == 0
        && Stream.of(bay.box().left(), bay.box().right())
            .allMatch(x ->
                survey.lines().rulesIn(new Bounds(x - Bay.SLACK, y, x + Bay.SLACK, y)).stream()
                    .anyMatch(rule -> rule.top() > y + Bay.SLACK));
  }
}
