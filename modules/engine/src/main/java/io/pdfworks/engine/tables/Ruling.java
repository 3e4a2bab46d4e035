package io.pdfworks.engine.tables;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.view.Ink;
import io.pdfworks.engine.view.Outlines;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lines and the tinted boxes of a page.
 *
 * @param dividers the level lines, and the upper and lower edges of tints
 * @param drawings the curves and slopes, which charts have and tables lack
 */
record Ruling(
    List<Rule> level,
    List<Rule> upright,
    List<Rule> dividers,
    List<Tint> tints,
    List<Box> drawings) {
  record Tint(Box box, int colour) {}

  /** A page with more is a map or a plan. */
  private static final int MOST_RULES = 3000;

  private static final double TALLEST_BAND = 300;
  private static final double THICKEST = 3.5;
  private static final double SHORTEST = 5;
  private static final double STRAIGHT = 0.8;
  private static final int WHITE = 0xffffff;

  static Ruling of(Scene scene, View view, Progress progress) {
    Ruling pieces =
        new Ruling(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    for (Mark mark : scene.marks()) {
      progress.checkpoint();
      Bounds shown =
          mark.isArtwork()
              ? mark.bounds().intersection(mark.setting().clip().grown(1))
              : Bounds.NONE;
      if (!shown.isEmpty()) {
        pieces.add(new Ink(mark, view.box(shown)), view);
      }
    }
    pieces.dividers.addAll(pieces.level);
    return new Ruling(
        sizeable(pieces.level),
        sizeable(pieces.upright),
        sizeable(pieces.dividers),
        pieces.tints,
        pieces.drawings);
  }

  /** The colour of the last tint that fills the box's middle, or null for none. */
  @Nullable Integer tintOf(Box box) {
    for (int at = tints.size() - 1; at >= 0; at--) {
      Tint tint = tints.get(at);
      if (tint.box().holdsCentreOf(box)
          && tint.box().sharedWidth(box) > box.width() / 2
          && tint.box().sharedHeight(box) > box.height() / 2) {
        return tint.colour() == WHITE || tint.colour() == Paint.UNKNOWN
            ? null
            : Integer.valueOf(tint.colour());
      }
    }
    return null;
  }

  /** The boxes that three or more dividers of one length span, none far below the last. */
  List<Box> stacks() {
    List<Box> stacks = new ArrayList<>();
    List<Rule> free = new ArrayList<>(dividers);
    while (!free.isEmpty()) {
      Rule first = free.get(0);
      List<Rule> stack = new ArrayList<>(List.of(first));
      for (Rule rule : free.subList(1, free.size())) {
        if (rule.isAsLongAs(first) && rule.at() - stack.get(stack.size() - 1).at() < TALLEST_BAND) {
          stack.add(rule);
        }
      }
      free.removeAll(new HashSet<>(stack));
      if (stack.size() > 2) {
        stacks.add(
            Box.between(first.from(), first.at(), first.to(), stack.get(stack.size() - 1).at()));
      }
    }
    stacks.sort(Comparator.comparingDouble(stack -> -stack.width()));
    return stacks;
  }

  /** Whether dividers run across most of the box's width between the two heights. */
  boolean isCrossed(Box box, double top, double bottom) {
    List<Rule> between = dividersBetween(top, bottom);
    double longest = 0;
    for (Rule rule : between) {
      double shared =
          between.stream()
              .filter(other -> Math.abs(other.at() - rule.at()) < 1)
              .mapToDouble(other -> other.shared(box.left(), box.right()))
              .sum();
      longest = Math.max(longest, shared);
    }
    return longest > 0.85 * box.width();
  }

  /** Those that lie between the two heights. */
  List<Rule> dividersBetween(double top, double bottom) {
    return dividers.stream().filter(rule -> rule.at() > top && rule.at() < bottom).toList();
  }

  private static List<Rule> sizeable(List<Rule> pieces) {
    List<Rule> rules =
        Rule.joined(pieces).stream().filter(rule -> rule.length() >= SHORTEST).toList();
    return rules.size() > MOST_RULES ? List.of() : rules;
  }

  private void add(Ink ink, View view) {
    if (!(ink.mark() instanceof Shape shape)) {
      addIfThin(ink.box());
      return;
    }
    if (Outlines.isDrawn(ink)) {
      drawings.add(ink.box());
    }
    Matrix matrix = shape.setting().matrix().then(view.fromUser());
    boolean isStroked = shape.isStroked() && shows(shape.setting().stroke(), ink.box());
    Box pen = Box.NONE;
    Box start = pen;
    List<Box> figures = new ArrayList<>();
    for (Contour.Segment segment : shape.contour().segments()) {
      double[] points = segment.points();
      int last = points.length - 2;
      Box next =
          last < 0
              ? start
              : new Box(
                  matrix.x(points[last], points[last + 1]),
                  matrix.y(points[last], points[last + 1]),
                  0,
                  0);
      if (segment.verb() == Contour.Verb.MOVE) {
        figures.add(next);
        start = next;
      } else if (isStroked
          && Math.min(pen.union(next).width(), pen.union(next).height()) < STRAIGHT) {
        addIfThin(within(pen.union(next), ink.box()));
      }
      if (!figures.isEmpty()) {
        figures.add(figures.remove(figures.size() - 1).union(next));
      }
      pen = next;
    }
    if (shape.isFilled() && shows(shape.setting().fill(), ink.box())) {
      fill(
          figures.stream().map(figure -> within(figure, ink.box())).toList(),
          shape.setting().fill());
    }
  }

  /** A figure within another is a hole, and what is left round it a frame. */
  private void fill(List<Box> figures, Paint paint) {
    Box outer = figures.stream().max(Comparator.comparingDouble(Box::area)).orElse(Box.NONE);
    double inner =
        figures.stream().filter(outer::holds).mapToDouble(Box::area).sum() - outer.area();
    for (Box box : figures) {
      if (inner > outer.area() / 2 && Math.min(outer.width(), outer.height()) > THICKEST) {
        level.addAll(
            List.of(
                new Rule(box.top(), box.left(), box.right()),
                new Rule(box.bottom(), box.left(), box.right())));
        upright.addAll(
            List.of(
                new Rule(box.left(), box.top(), box.bottom()),
                new Rule(box.right(), box.top(), box.bottom())));
      } else {
        fill(box, paint);
      }
    }
  }

  private void fill(Box box, Paint paint) {
    // Word paints each line of a tinted cell again, and fills the cell's margins with strips.
    if (isOnTint(box, paint.rgb()) || addIfThin(box) || tints.size() >= MOST_RULES) {
      return;
    }
    tints.add(new Tint(box, paint.alpha() < 0.5 ? Paint.UNKNOWN : paint.rgb()));
    dividers.add(new Rule(box.top(), box.left(), box.right()));
    dividers.add(new Rule(box.bottom(), box.left(), box.right()));
  }

  private boolean addIfThin(Box box) {
    if (box.width() < 0 || box.height() < 0) {
      return true;
    }
    if (box.height() <= THICKEST && box.width() > box.height()) {
      level.add(new Rule(box.centreY(), box.left(), box.right()));
    } else if (box.width() <= THICKEST && box.height() > box.width()) {
      upright.add(new Rule(box.centreX(), box.top(), box.bottom()));
    }
    return Math.min(box.width(), box.height()) <= THICKEST;
  }

  /** White shows only on a tint. */
  private boolean shows(Paint paint, Box box) {
    return paint.alpha() > 0
        && (paint.rgb() != WHITE
            || tints.stream()
                .anyMatch(tint -> tint.colour() != WHITE && tint.box().isNear(box, 1)));
  }

  private boolean isOnTint(Box box, int colour) {
    for (int at = tints.size() - 1; at >= 0; at--) {
      if (tints.get(at).box().grown(STRAIGHT).holds(box)) {
        return tints.get(at).colour() == colour;
      }
    }
    return false;
  }

  private static Box within(Box box, Box shown) {
    Box frame = shown.grown(STRAIGHT);
    return Box.between(
        Math.max(box.left(), frame.left()),
        Math.max(box.top(), frame.top()),
        Math.min(box.right(), frame.right()),
        Math.min(box.bottom(), frame.bottom()));
  }
}
