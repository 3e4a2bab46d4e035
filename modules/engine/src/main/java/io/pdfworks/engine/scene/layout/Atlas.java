package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Finds the things that meet a box. Its cells are as many as the things, so a look-up costs the
 * same on a map with a hundred thousand labels as on a letter.
 */
final class Atlas<T> {
  /** Bounds the work where things lie in a heap. A look-up then misses some of them. */
  private static final int MOST_IN_CELL = 48;

  private static final int MOST_ACROSS = 256;

  private final List<T> things;
  private final List<Bounds> boxes;
  private final Bounds extent;
  private final int across;
  private final int[][] cells;
  private final int[] counts;
  private final int[] seen;
  private int lookUps;

  Atlas(List<T> things, Function<T, Bounds> boxOf) {
    this.things = things;
    boxes = things.stream().map(boxOf).toList();
    extent = boxes.stream().reduce(Bounds.NONE, Bounds::union);
    across = Math.min(MOST_ACROSS, 1 + (int) Math.sqrt(things.size()));
    cells = new int[across * across][];
    counts = new int[cells.length];
    seen = new int[things.size()];
    for (int thing = 0; thing < things.size(); thing++) {
      Bounds box = boxes.get(thing);
      for (int row = row(box.bottom()); row <= row(box.top()); row++) {
        for (int column = column(box.left()); column <= column(box.right()); column++) {
          put(row * across + column, thing);
        }
      }
    }
  }

  List<T> meeting(Bounds box) {
    List<T> found = new ArrayList<>();
    if (!box.meets(extent)) {
      return found;
    }
    lookUps++;
    for (int row = row(box.bottom()); row <= row(box.top()); row++) {
      for (int column = column(box.left()); column <= column(box.right()); column++) {
        int cell = row * across + column;
        for (int at = 0; at < counts[cell]; at++) {
          int thing = cells[cell][at];
          if (seen[thing] != lookUps && boxes.get(thing).meets(box)) {
            found.add(things.get(thing));
          }
          seen[thing] = lookUps;
        }
      }
    }
    return found;
  }

  private void put(int cell, int thing) {
    int count = counts[cell];
    if (count < MOST_IN_CELL) {
      if (count == 0 || count == cells[cell].length) {
        cells[cell] = count == 0 ? new int[4] : Arrays.copyOf(cells[cell], 2 * count);
      }
      cells[cell][counts[cell]++] = thing;
    }
  }

  private int row(double y) {
    return cell((y - extent.bottom()) / extent.height());
  }

  private int column(double x) {
    return cell((x - extent.left()) / extent.width());
  }

  private int cell(double share) {
    return share > 0 ? (int) Math.min(across - 1, share * across) : 0;
  }
}
