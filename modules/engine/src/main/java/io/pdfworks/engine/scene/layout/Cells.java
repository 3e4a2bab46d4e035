package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import java.util.stream.IntStream;

/** Tells the cells of a table's column from the lines of a paragraph. Measures are in ems. */
final class Cells {
  private static final double FARTHEST = 30;
  private static final double WIDEST_PADDING = 4;
  private static final int MOST_LINES_IN_BOX = 5;

  private final Atlas<Row> page;
  private final boolean isOneCell;

  /** Whether hardly a line goes on with the sentence of the last. */
  private final boolean isList;

  Cells(List<Row> stack, Atlas<Row> page, Artwork artwork) {
    this.page = page;
    isOneCell = isBoxed(stack, artwork);
    long runningOn =
        IntStream.range(1, stack.size())
            .filter(at -> Stack.runsOn(stack.get(at - 1), stack.get(at)))
            .count();
    isList = stack.size() > 2 && 4 * runningOn < stack.size() - 1;
  }

  /**
   * @param isNarrow whether their column is too narrow for prose
   */
  boolean part(Row upper, Row lower, boolean isNarrow) {
    boolean wraps =
        (Stack.runsOn(upper, lower) && upper.line().words().size() > 1)
            || "-,/&".indexOf(upper.lastCharacter()) >= 0;
    if (isOneCell || wraps) {
      return false;
    }
    return isNarrow
        ? !beside(lower).isEmpty()
        : isList && hasShortNeighbour(upper) && hasShortNeighbour(lower);
  }

  private boolean hasShortNeighbour(Row row) {
    return !beside(row).stream().allMatch(Stack::isLong);
  }

  @SuppressWarnings("ReferenceEquality")
  private List<Row> beside(Row row) {
    double reach = FARTHEST * row.em();
    List<Row> level =
        page.meeting(
            new Bounds(row.left() - reach, row.base(), row.right() + reach, row.core().top()));
    level.removeIf(other -> other == row || Math.abs(other.base() - row.base()) > 0.2 * row.em());
    return level;
  }

  /** A few lines of words with rules round them. */
  private static boolean isBoxed(List<Row> stack, Artwork artwork) {
    Row first = stack.get(0);
    if (stack.size() == 1
        || stack.size() > MOST_LINES_IN_BOX
        || first.opening().chars().anyMatch(c -> c >= '0' && c <= '9')) {
      return false;
    }
    Bounds box = stack.stream().map(Row::core).reduce(Bounds.NONE, Bounds::union);
    Bounds around = box.grown(WIDEST_PADDING * first.em());
    return artwork.hasRuleAcross(new Bounds(box.left(), box.top(), box.right(), around.top()))
        && artwork.hasRuleAcross(new Bounds(box.left(), around.bottom(), box.right(), box.bottom()))
        && artwork.hasRuleDown(new Bounds(around.left(), box.bottom(), around.right(), box.top()));
  }
}
