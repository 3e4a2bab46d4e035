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
  private final int columns;
  private final int rows;
  private final int[][] cells;
  private final int[] counts;
  private final int[] seen;
  private int lookUps;

  Atlas(List<T> things, Function<T, Bounds> boxOf) {
    this.things = things;
    boxes = things.stream().map(boxOf).toList();
    extent = boxes.stream().reduce(Bounds.NONE, Bounds::union);
    columns = cellsIn(extent.width(), boxes.stream().mapToDouble(Bounds::width).toArray());
    rows = cellsIn(extent.height(), boxes.stream().mapToDouble(Bounds::height).toArray());
    cells = new int[rows * columns][];
    counts = new int[cells.length];
    seen = new int[things.size()];
    for (int thing = 0; thing < things.size(); thing++) {
      Bounds box = boxes.get(thing);
      for (int row = row(box.bottom()); row <= row(box.top()); row++) {
        for (int column = column(box.left()); column <= column(box.right()); column++) {
          put(row * columns + column, thing);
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
        int cell = row * columns + column;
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
    return cell((y - extent.bottom()) / extent.height(), rows);
  }

  private int column(double x) {
    return cell((x - extent.left()) / extent.width(), columns);
  }

  /** No smaller than the things, or each would be in very many. */
  private static int cellsIn(double length, double[] sizes) {
    double sum = 0;
    for (double size : sizes) {
      sum += size;
    }
    double fitting = sum > 0 ? length * sizes.length / sum : MOST_ACROSS;
    return 1 + (int) Math.min(Math.min(MOST_ACROSS, fitting), Math.sqrt(sizes.length));
  }

  private static int cell(double share, int across) {
    return share > 0 ? (int) Math.min(across - 1, share * across) : 0;
  }
}
