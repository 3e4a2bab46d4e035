package io.pdfworks.engine.geometry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the things near a place on a page without looking at all the others. */
public final class Grid<T> {
  private static final int CELLS_ACROSS = 24;

  /** What spans more cells than this is looked at every time, to keep the grid small. */
  private static final int MOST_CELLS = 48;

  private final Bounds page;
  private final List<T> large = new ArrayList<>();
  private final Map<Integer, List<T>> cells = new HashMap<>();

  public Grid(Bounds page) {
    this.page = page;
  }

  public void add(T thing, Bounds bounds) {
    int[] keys = keys(bounds);
    if (keys.length > MOST_CELLS) {
      large.add(thing);
    } else {
      for (int key : keys) {
        cells.computeIfAbsent(key, _ -> new ArrayList<>()).add(thing);
      }
    }
  }

  /** At least all that meet the bounds, some of them more than once. */
  public List<T> near(Bounds bounds) {
    List<T> near = new ArrayList<>(large);
    for (int key : keys(bounds)) {
      near.addAll(cells.getOrDefault(key, List.of()));
    }
    return near;
  }

  private int[] keys(Bounds bounds) {
    int left = cell((bounds.left() - page.left()) / page.width());
    int bottom = cell((bounds.bottom() - page.bottom()) / page.height());
    int columns = Math.max(0, cell((bounds.right() - page.left()) / page.width()) - left + 1);
    int rows = Math.max(0, cell((bounds.top() - page.bottom()) / page.height()) - bottom + 1);
    int[] keys = new int[columns * rows];
    for (int at = 0; at < keys.length; at++) {
      keys[at] = (bottom + at / columns) * CELLS_ACROSS + left + at % columns;
    }
    return keys;
  }

  private static int cell(double share) {
    return share > 0 ? (int) Math.min(CELLS_ACROSS - 1, share * CELLS_ACROSS) : 0;
  }
}
