package io.pdfworks.engine.form.propose;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A page's cells, and which of them share a row or a column. */
final class Tables {
  private final List<Cell> cells = new ArrayList<>();
  private final Map<Rule, List<Cell>> rows = new HashMap<>();
  private final Map<Bay, Cell> over = new HashMap<>();
  private final Map<Bay, Cell> under = new HashMap<>();

  Tables(List<Bay> bays, Survey survey) {
    Grid<Cell> byTopLeft = new Grid<>(survey.page());
    for (Bay bay : bays) {
      survey.progress().checkpoint();
      Bounds box = bay.box();
      if (bay.isCell() && box.height() >= Spot.LEAST_HEIGHT) {
        Cell cell = new Cell(bay, survey.print().within(bay.inside()));
        cells.add(cell);
        rows.computeIfAbsent(bay.floor(), _ -> new ArrayList<>()).add(cell);
        for (Cell lower : byTopLeft.near(corner(box.left(), box.bottom()))) {
          if (standsOn(box, lower.box())) {
            over.put(lower.bay(), cell);
            under.put(bay, lower);
          }
        }
        byTopLeft.add(cell, corner(box.left(), box.top()));
      }
    }
  }

  List<Cell> cells() {
    return cells;
  }

  /** With the cell itself. */
  List<Cell> row(Cell cell) {
    return rows.getOrDefault(cell.bay().floor(), List.of());
  }

  Optional<Cell> rightOf(Cell cell) {
    return row(cell).stream()
        .filter(other -> Math.abs(other.box().left() - cell.box().right()) < Bay.SLACK)
        .findFirst();
  }

  /** The cells of its width that are stacked on it, from the nearest on. */
  List<Cell> above(Cell cell) {
    return follow(over, cell);
  }

  List<Cell> below(Cell cell) {
    return follow(under, cell);
  }

  private static List<Cell> follow(Map<Bay, Cell> links, Cell cell) {
    List<Cell> column = new ArrayList<>();
    for (Cell next = links.get(cell.bay()); next != null; next = links.get(next.bay())) {
      column.add(next);
    }
    return column;
  }

  private static boolean standsOn(Bounds upper, Bounds lower) {
    return Math.abs(upper.bottom() - lower.top()) < 1.5 * Bay.SLACK
        && Math.abs(upper.left() - lower.left()) < Bay.SLACK
        && Math.abs(upper.right() - lower.right()) < Bay.SLACK;
  }

  private static Bounds corner(double x, double y) {
    return new Bounds(x, y, x, y).grown(Bay.SLACK);
  }
}
