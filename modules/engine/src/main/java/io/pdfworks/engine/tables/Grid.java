package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A table as it is being worked out.
 *
 * @param xs the edges of its columns, from the left
 * @param ys the edges of its rows, from the top
 * @param plots row by row, covering each place once
 */
record Grid(List<Double> xs, List<Double> ys, List<Plot> plots, int headerRows, boolean isRuled) {
  /** Adds an empty cell in each place that none covers. */
  static Grid filled(
      List<Double> xs, List<Double> ys, List<Plot> written, int headerRows, boolean isRuled) {
    boolean[][] covered = new boolean[ys.size() - 1][xs.size() - 1];
    for (Plot plot : written) {
      for (int row = plot.row(); row < plot.row() + plot.rowSpan(); row++) {
        Arrays.fill(covered[row], plot.column(), plot.column() + plot.columnSpan(), true);
      }
    }
    List<Plot> plots = new ArrayList<>(written);
    for (int row = 0; row < covered.length; row++) {
      for (int column = 0; column < covered[row].length; column++) {
        if (!covered[row][column]) {
          plots.add(new Plot(row, column, 1, 1, List.of()));
        }
      }
    }
    plots.sort(Comparator.comparingInt(Plot::row).thenComparingInt(Plot::column));
    return new Grid(xs, ys, plots, headerRows, isRuled);
  }

  int rows() {
    return ys.size() - 1;
  }

  int columns() {
    return xs.size() - 1;
  }

  Box box() {
    return Box.between(xs.get(0), ys.get(0), xs.get(columns()), ys.get(rows()));
  }

  Box boxOf(Plot plot) {
    return Box.between(
        xs.get(plot.column()),
        ys.get(plot.row()),
        xs.get(plot.column() + plot.columnSpan()),
        ys.get(plot.row() + plot.rowSpan()));
  }

  List<Plot> written() {
    return plots.stream().filter(plot -> !plot.isEmpty()).toList();
  }

  /** The written cells that start in each row. */
  List<List<Plot>> byRow() {
    List<List<Plot>> rows = new ArrayList<>();
    IntStream.range(0, rows()).forEach(_ -> rows.add(new ArrayList<>()));
    written().forEach(plot -> rows.get(plot.row()).add(plot));
    return rows;
  }

  /** The written cells below the header that lie in this column alone. */
  List<Plot> bodyOf(int column) {
    return plots.stream()
        .filter(plot ->
            plot.column() == column
                && plot.columnSpan() == 1
                && plot.row() >= headerRows
                && !plot.isEmpty())
        .toList();
  }

  Grid withHeader(int rows) {
    return new Grid(xs, ys, plots, rows, isRuled);
  }

  /** Without the edges at which no written cell starts, as double rules and margins leave them. */
  Grid compacted() {
    SortedSet<Integer> columns = new TreeSet<>(List.of(0, columns()));
    SortedSet<Integer> rows = new TreeSet<>(List.of(0, rows()));
    for (Plot plot : plots) {
      Box box = boxOf(plot);
      if (!isSliver(plot, box)) {
        columns.add(plot.column());
        rows.add(plot.row());
      }
    }
    // A margin before the first column goes with it.
    List<Plot> kept = plots.stream().filter(plot -> !isSliver(plot, boxOf(plot))).toList();
    kept.stream()
        .map(Plot::column)
        .min(Comparator.naturalOrder())
        .filter(first -> first > 0)
        .ifPresent(_ -> columns.remove(0));
    kept.stream()
        .map(Plot::row)
        .min(Comparator.naturalOrder())
        .filter(first -> first > 0)
        .ifPresent(_ -> rows.remove(0));
    List<Plot> moved = new ArrayList<>();
    for (Plot plot : kept) {
      int row = rows.headSet(plot.row()).size();
      int column = columns.headSet(plot.column()).size();
      moved.add(
          new Plot(
              row,
              column,
              rows.headSet(plot.row() + plot.rowSpan()).size() - row,
              columns.headSet(plot.column() + plot.columnSpan()).size() - column,
              plot.scraps()));
    }
    return filled(
        columns.stream().map(xs::get).toList(),
        rows.stream().map(ys::get).toList(),
        moved,
        headerRows,
        isRuled);
  }

  private static boolean isSliver(Plot plot, Box box) {
    final double narrowest = 7;
    return plot.isEmpty() && Math.min(box.width(), box.height()) < narrowest;
  }
}
