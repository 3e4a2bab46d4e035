package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/**
 * A block, or a figure, and the part of the page that it takes.
 *
 * @param base of its first line
 */
record Patch(Block block, Bounds box, double base, double em, boolean isRightToLeft) {
  private static final Block NO_TEXT = new Block(List.of());

  static Patch of(List<Row> rows) {
    Row first = rows.get(0);
    return new Patch(
        new Block(rows.stream().map(Row::line).toList()),
        rows.stream().map(Row::core).reduce(Bounds.NONE, Bounds::union),
        first.base(),
        first.em(),
        2 * rows.stream().filter(Row::isRightToLeft).count() > rows.size());
  }

  static Patch figure(Bounds box) {
    return new Patch(NO_TEXT, box, box.top(), 0, false);
  }

  static Bounds around(List<Patch> patches) {
    return patches.stream().map(Patch::box).reduce(Bounds.NONE, Bounds::union);
  }

  static List<Patch> textOf(List<Patch> patches) {
    return patches.stream().filter(patch -> !patch.isFigure()).toList();
  }

  Patch seenAlong(Axes axes) {
    Bounds turned = axes.upright(block.bounds());
    return new Patch(block, turned, turned.bottom(), em, isRightToLeft);
  }

  int lines() {
    return block.lines().size();
  }

  boolean isFigure() {
    return lines() == 0;
  }

  /** Its place in the content. Not for a figure. */
  int drawn() {
    return block.lines().get(0).words().get(0).glyphs().get(0).index();
  }
}
