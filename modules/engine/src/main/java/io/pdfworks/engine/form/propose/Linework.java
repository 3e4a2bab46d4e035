package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Mark;
import io.pdfworks.engine.scene.Paint;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.Setting;
import io.pdfworks.engine.scene.Shape;
import io.pdfworks.engine.scene.Show;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page's drawing, sorted into rules, filled panels, small rings and all else. */
final class Linework {
  /** A filled rectangle that is no thicker is a rule. */
  private static final double THICKEST_RULE = 2.5;

  /** A page with more is a map or a plan, and not searched for boxes. */
  private static final int MOST_RULES = 4000;

  /** Of 255. Forms gray out with anything darker what is not to be filled in. */
  private static final int LEAST_LIGHT = 218;

  private static final int WHITE = 0xffffff;

  /** A filled rectangle, and the colour that it was painted over. */
  record Panel(Bounds box, int rgb, int beneath, int order) {
    boolean isLight() {
      return lightness(rgb) >= LEAST_LIGHT;
    }
  }

  /** From the bottom up. */
  final List<Rule> level;

  /** From left to right. */
  final List<Rule> upright;

  final List<Panel> panels = new ArrayList<>();
  final List<Bounds> circles = new ArrayList<>();

  private final List<Rule> levelPieces = new ArrayList<>();
  private final List<Rule> uprightPieces = new ArrayList<>();
  private final Grid<Bounds> rules;
  private final Grid<Bounds> artwork;
  private final Grid<Panel> fills;

  Linework(Scene scene, Matrix toDisplay, Bounds page, Progress progress) {
    rules = new Grid<>(page);
    artwork = new Grid<>(page);
    fills = new Grid<>(page);
    for (Mark mark : scene.marks()) {
      progress.checkpoint();
      if (mark instanceof Show
          || mark.painting().isIngredient()
          || mark.setting().section().isInHiddenLayer()) {
        continue;
      }
      Bounds clip =
          Survey.moved(mark.setting().clip().intersection(mark.bounds().grown(1)), toDisplay)
              .intersection(page);
      if (mark instanceof Shape shape) {
        add(shape, toDisplay, clip);
      } else if (clip.size() < page.size() / 2) {
        addArtwork(clip.grown(-1));
      }
    }
    List<Rule> across = Rule.joined(levelPieces);
    List<Rule> up = Rule.joined(uprightPieces);
    boolean isPlan = across.size() + up.size() > MOST_RULES;
    level = isPlan ? List.of() : across;
    upright = isPlan ? List.of() : up;
    level.forEach(rule -> addTo(rules, new Bounds(rule.from(), rule.at(), rule.to(), rule.at())));
    upright.forEach(rule -> addTo(rules, new Bounds(rule.at(), rule.from(), rule.at(), rule.to())));
  }

  List<Bounds> rulesIn(Bounds box) {
    return rules.near(box).stream().filter(box::meets).toList();
  }

  boolean hasArtworkIn(Bounds box) {
    return artwork.near(box).stream().anyMatch(box::meets);
  }

  boolean isShaded(Bounds box) {
    return lightness(colourAt(box)) < LEAST_LIGHT;
  }

  /** Whether it is light, and has no rule or artwork in it. */
  boolean isClear(Bounds box) {
    return rulesIn(box).isEmpty() && !hasArtworkIn(box) && !isShaded(box);
  }

  private void add(Shape shape, Matrix toDisplay, Bounds clip) {
    Setting setting = shape.setting();
    List<Loop> loops = Loop.of(shape.contour(), setting.matrix().then(toDisplay), shape.isFilled());
    Paint fill = shape.isFilled() && setting.fill().alpha() > 0 ? setting.fill() : null;
    if (fill != null
        && loops.size() == 2
        && (loops.get(0).rings(loops.get(1), THICKEST_RULE)
            || loops.get(1).rings(loops.get(0), THICKEST_RULE))) {
      add(loops.get(0), null, shows(fill), clip);
    } else {
      loops.forEach(loop -> add(loop, fill, shape.isStroked() && shows(setting.stroke()), clip));
    }
  }

  private void add(Loop loop, @Nullable Paint fill, boolean isStroked, Bounds clip) {
    Bounds box = loop.box().intersection(clip);
    if (box.isEmpty() || (fill == null && !isStroked)) {
      return;
    }
    boolean isInked = fill != null && shows(fill);
    if (loop.isCircle() && Buttons.hasButtonSize(box)) {
      if (fill == null || lightness(fill.rgb()) >= LEAST_LIGHT) {
        circles.add(box);
      } else {
        addArtwork(box);
      }
    } else if (loop.curves() == 0 && Math.min(box.width(), box.height()) <= THICKEST_RULE) {
      addRule(isStroked || isInked ? box : Bounds.NONE);
    } else if (loop.isRectangle() && !(loop.area() < box.size() / 2 && fill != null)) {
      addRectangle(box, fill, isStroked);
    } else if (isInked && (loop.isThin(THICKEST_RULE) || loop.slopes().isEmpty())) {
      loop.sides().forEach(side -> addRule(side.intersection(clip)));
    } else if (isInked) {
      addArtwork(box);
    } else if (isStroked && !isBevel(loop)) {
      loop.sides().forEach(side -> addRule(side.intersection(clip)));
      loop.slopes().forEach(slope -> addArtwork(slope.intersection(clip)));
    }
  }

  /** Half a circle, which shades one side of a round button. */
  private static boolean isBevel(Loop loop) {
    return loop.curves() == 2 && loop.sides().isEmpty() && Buttons.hasButtonSize(loop.box());
  }

  private void addRectangle(Bounds box, @Nullable Paint fill, boolean isStroked) {
    if (fill != null && panels.size() < MOST_RULES) {
      int rgb = fill.isPattern() ? 0 : fill.rgb();
      Panel panel = new Panel(box, rgb, colourAt(box), panels.size());
      panels.add(panel);
      fills.add(panel, box);
    }
    if (isStroked) {
      addFrame(box);
    }
  }

  private void addFrame(Bounds box) {
    addRule(new Bounds(box.left(), box.bottom(), box.right(), box.bottom()));
    addRule(new Bounds(box.left(), box.top(), box.right(), box.top()));
    addRule(new Bounds(box.left(), box.bottom(), box.left(), box.top()));
    addRule(new Bounds(box.right(), box.bottom(), box.right(), box.top()));
  }

  private void addRule(Bounds box) {
    if (box.isEmpty()) {
      return;
    }
    if (box.width() >= box.height()) {
      levelPieces.add(new Rule((box.bottom() + box.top()) / 2, box.left(), box.right()));
    } else {
      uprightPieces.add(new Rule((box.left() + box.right()) / 2, box.bottom(), box.top()));
    }
  }

  private void addArtwork(Bounds box) {
    if (!box.isEmpty()) {
      addTo(artwork, box);
    }
  }

  private int colourAt(Bounds box) {
    Bounds middle = box.grown(-Math.min(box.width(), box.height()) / 2.1);
    return fills.near(middle).stream()
        .filter(panel -> panel.box.intersection(middle).equals(middle))
        .max(Comparator.comparingInt(Panel::order))
        .map(Panel::rgb)
        .orElse(WHITE);
  }

  private static void addTo(Grid<Bounds> grid, Bounds box) {
    grid.add(box, box);
  }

  private static boolean shows(Paint paint) {
    return paint.alpha() > 0 && paint.rgb() != WHITE;
  }

  /** A spot colour, which is not followed, is most often a light tint. */
  private static int lightness(int rgb) {
    return rgb == Paint.UNKNOWN
        ? LEAST_LIGHT
        : (3 * (rgb >> 16) + 6 * ((rgb >> 8) & 0xff) + (rgb & 0xff)) / 10;
  }
}
