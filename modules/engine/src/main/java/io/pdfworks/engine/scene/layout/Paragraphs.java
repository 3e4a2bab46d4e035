package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Stacks lines that lie one beneath the other, and cuts the stacks into paragraphs. */
final class Paragraphs {
  /** In ems: a little more than double spacing. */
  private static final double WIDEST_PITCH = 2.9;

  private static final double LARGEST_STEP_IN_SIZE = 1.09;

  /** The size of recognized text is a guess, line by line. */
  private static final double LARGEST_STEP_IN_SCANS = 1.35;

  private final List<Row> rows;
  private final Atlas<Row> atlas;
  private final Artwork artwork;
  private final Progress progress;

  Paragraphs(List<Row> rows, Artwork artwork, Progress progress) {
    this.rows = rows;
    this.artwork = artwork;
    this.progress = progress;
    atlas = new Atlas<>(rows, Row::core);
  }

  List<Patch> find() {
    List<List<Row>> stacks = stacks();
    double pitch = usualPitch(stacks);
    List<Patch> paragraphs = new ArrayList<>();
    for (List<Row> rowsOfStack : stacks) {

      Stack stack = new Stack(rowsOfStack, pitch, new Cells(rowsOfStack, atlas, artwork));
      int first = 0;
      for (int next = 1; next <= rowsOfStack.size(); next++) {
        progress.checkpoint();
        if (next == rowsOfStack.size() || stack.breaksBefore(next, first)) {
          paragraphs.add(Patch.of(rowsOfStack.subList(first, next)));
          first = next;
        }
      }
    }
    return paragraphs;
  }

  @SuppressWarnings("ReferenceEquality")
  private List<List<Row>> stacks() {
    List<Row> fromTop = new ArrayList<>(rows);
    fromTop.sort(Comparator.comparingDouble(row -> -row.base()));
    IdentityHashMap<Row, List<Row>> byLastRow = new IdentityHashMap<>();
    List<List<Row>> stacks = new ArrayList<>();
    for (Row row : fromTop) {
      progress.checkpoint();
      Row above = onlyNeighbour(row, 1);
      List<Row> stack =
          above != null && onlyNeighbour(above, -1) == row && !isRuledOff(above, row)
              ? byLastRow.get(above)
              : null;
      if (stack == null) {
        stack = new ArrayList<>();
        stacks.add(stack);
      }
      stack.add(row);
      byLastRow.put(row, stack);
    }
    return stacks;
  }

  /** The next line up (1) or down (-1), unless it is of another size or there are several. */
  private @Nullable Row onlyNeighbour(Row row, int way) {
    double far = row.base() + way * WIDEST_PITCH * row.em();
    List<Row> near =
        atlas.meeting(
            new Bounds(
                row.left(), Math.min(row.base(), far), row.right(), Math.max(row.base(), far)));
    near.removeIf(other -> way * (other.base() - row.base()) < 0.6 * row.em());
    near.sort(Comparator.comparingDouble(other -> way * other.base()));
    if (near.isEmpty()
        || (near.size() > 1 && Math.abs(near.get(1).base() - near.get(0).base()) < row.em() / 2)) {
      return null;
    }
    Row next = near.get(0);
    boolean isScanned = row.line().words().get(0).glyphs().get(0).show().isInvisible();
    double step = Math.max(row.em(), next.em()) / Math.min(row.em(), next.em());
    return step > (isScanned ? LARGEST_STEP_IN_SCANS : LARGEST_STEP_IN_SIZE) ? null : next;
  }

  /** An underline is no longer than its text, and lies close beneath it. */
  private boolean isRuledOff(Row upper, Row lower) {
    double top = upper.base() - 0.1 * upper.em();
    double bottom = Math.min(top, lower.core().top());
    double beyond = 0.15 * upper.em();
    double clear = Math.max(bottom, upper.base() - 0.25 * upper.em());
    return artwork.hasRuleAcross(new Bounds(upper.left(), bottom, upper.right(), clear))
        || artwork.hasRuleAcross(new Bounds(upper.left() - beyond, bottom, upper.right(), top))
        || artwork.hasRuleAcross(new Bounds(upper.left(), bottom, upper.right() + 4 * beyond, top));
  }

  /** In ems: that of the lines which run on in the middle of a sentence. */
  private static double usualPitch(List<List<Row>> stacks) {
    List<Double> pitches = new ArrayList<>();
    for (List<Row> stack : stacks) {
      for (int at = 1; at < stack.size(); at++) {
        Row upper = stack.get(at - 1);
        if (Stack.runsOn(upper, stack.get(at))) {
          pitches.add((upper.base() - stack.get(at).base()) / upper.em());
        }
      }
    }
    return pitches.isEmpty() ? 1.4 : Math.max(1.2, Median.of(pitches, pitch -> pitch));
  }
}
