package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import java.util.ArrayList;
import java.util.List;

/** The rules and pictures of a page, which part its text. */
final class Artwork {
  static final Artwork NONE = new Artwork(List.of(), List.of());

  private static final double THICKEST_RULE = 3;
  private static final double SHORTEST_RULE = 5;

  /** A page with more is a drawing, whose lines say nothing about its text. */
  private static final int MOST_MARKS = 20_000;

  private final Atlas<Bounds> rules;
  private final List<Bounds> figures;

  private Artwork(List<Bounds> rules, List<Bounds> figures) {
    this.rules = new Atlas<>(rules, rule -> rule);
    this.figures = figures;
  }

  static Artwork of(Scene scene, Axes axes) {
    List<Bounds> rules = new ArrayList<>();
    List<Bounds> figures = new ArrayList<>();
    for (Mark mark : scene.marks()) {
      if (mark.isArtwork()) {
        Bounds shown = mark.bounds().intersection(mark.setting().clip());
        if (!shown.isEmpty()) {
          sort(mark, axes.upright(shown), rules, figures);
        }
      }
    }
    return rules.size() + figures.size() > MOST_MARKS ? NONE : new Artwork(rules, figures);
  }

  private static void sort(Mark mark, Bounds box, List<Bounds> rules, List<Bounds> figures) {
    if (Math.max(box.width(), box.height()) < SHORTEST_RULE) {
      return;
    }
    if (box.width() > THICKEST_RULE) {
      figures.add(box);
    }
    if (Math.min(box.width(), box.height()) <= THICKEST_RULE) {
      rules.add(box);
    } else if (mark instanceof Shape shape && shape.isStroked()) {
      rules.add(new Bounds(box.left(), box.bottom(), box.left(), box.top()));
      rules.add(new Bounds(box.right(), box.bottom(), box.right(), box.top()));
      rules.add(new Bounds(box.left(), box.bottom(), box.right(), box.bottom()));
      rules.add(new Bounds(box.left(), box.top(), box.right(), box.top()));
    }
  }

  /** Whether a rule runs through the box from its top to its bottom. */
  boolean hasRuleDown(Bounds box) {
    return rules.meeting(box).stream()
        .anyMatch(rule -> rule.bottom() <= box.bottom() && rule.top() >= box.top());
  }

  /** Whether a rule runs through the box from side to side. */
  boolean hasRuleAcross(Bounds box) {
    return rules.meeting(box).stream()
        .anyMatch(rule -> rule.left() <= box.left() && rule.right() >= box.right());
  }

  /** The figures and level rules that are no background to the text. */
  List<Patch> clearOf(List<Patch> text) {
    Atlas<Patch> written = new Atlas<>(text, Patch::box);
    Bounds extent = Patch.around(text);
    return figures.stream()
        .filter(box -> box.meets(extent) && written.meeting(box).isEmpty())
        .map(Patch::figure)
        .toList();
  }
}
