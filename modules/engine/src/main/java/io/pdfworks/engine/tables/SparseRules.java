package io.pdfworks.engine.tables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Parts the rows and the cells that a ruled table has drawn no rule between. */
final class SparseRules {
  /** So many lines in step between two rules are rows, even without a figure. */
  private static final int MOST_WRAPPED_LINES = 8;

  private SparseRules() {}

  static Grid mend(Grid grid) {
    List<Plot> plots = new ArrayList<>();
    grid.plots().forEach(plot -> plots.addAll(byColumn(plot, grid)));
    Grid parted = new Grid(grid.xs(), grid.ys(), plots, 0, true);
    SortedSet<Double> cuts = new TreeSet<>();
    for (List<Plot> band : parted.byRow()) {
      cuts.addAll(cutsIn(band.stream().filter(plot -> plot.rowSpan() == 1).toList(), parted));
    }
    return cuts.isEmpty() ? parted : byRow(parted, cuts);
  }

  /** A merged cell whose phrases keep to the columns is no merged cell. */
  private static List<Plot> byColumn(Plot plot, Grid grid) {
    List<Plot> parts = new ArrayList<>();
    for (int column = plot.column(); column < plot.column() + plot.columnSpan(); column++) {
      parts.add(new Plot(plot.row(), column, plot.rowSpan(), 1, new ArrayList<>()));
    }
    for (Phrase phrase : parts.size() == 1 ? List.<Phrase>of() : plot.phrases()) {
      int column = Lattice.indexOf(phrase.box().left() + 1, grid.xs());
      int part = column - plot.column();
      if (column != Lattice.indexOf(phrase.box().right() - 1, grid.xs())
          || part < 0
          || part >= parts.size()) {
        return List.of(plot);
      }
      parts.get(part).scraps().addAll(phrase.scraps());
    }
    return parts.stream().filter(part -> !part.isEmpty()).count() > 1 ? parts : List.of(plot);
  }

  private static List<Double> cutsIn(List<Plot> band, Grid grid) {
    List<Tier> tiers =
        Tier.of(band.stream().flatMap(plot -> plot.lines().stream()).map(Phrase::of).toList());
    List<Tier> full = tiers.stream().filter(tier -> !tier.isSingle()).toList();
    long records =
        full.stream()
            .filter(
                tier -> tier.phrases().stream().anyMatch(phrase -> Figures.isValue(phrase.text())))
            .count();
    boolean hasListOfValues = band.stream().anyMatch(SparseRules::isListOfValues);
    boolean isLong =
        grid.rows() <= 3
            && full.size() > MOST_WRAPPED_LINES
            && 4 * full.stream().filter(tier -> tier.first().startsSmall()).count() < full.size();
    boolean isLabelled =
        full.stream()
                .filter(tier ->
                    !tier.first().startsSmall()
                        && tier.first().box().left()
                            < band.get(0).scraps().get(0).box().right() + tier.size())
                .count()
            > 1;
    if (!isLong && !(hasListOfValues && isLabelled && records > 1)) {
      return List.of();
    }
    return Rows.cutsBetween(Rows.of(tiers, Lanes.between(grid.xs())));
  }

  /** As against a range or a date that wraps. */
  private static boolean isListOfValues(Plot plot) {
    List<Phrase> lines = plot.lines().stream().map(Phrase::of).toList();
    long values =
        lines.stream().filter(line -> Figures.isValue(line.text()) && !line.startsSmall()).count();
    return values > 1
        && 4 * values >= 3L * lines.size()
        && lines.stream()
            .noneMatch(line ->
                line.text().length() > 2
                    && (line.text().endsWith("-") || line.text().endsWith(" to")));
  }

  private static Grid byRow(Grid grid, SortedSet<Double> cuts) {
    cuts.addAll(grid.ys());
    List<Double> ys = List.copyOf(cuts);
    List<Plot> plots = new ArrayList<>();
    for (Plot plot : grid.plots()) {
      int top = Collections.binarySearch(ys, grid.ys().get(plot.row()));
      int bottom = Collections.binarySearch(ys, grid.ys().get(plot.row() + plot.rowSpan()));
      if (plot.rowSpan() > 1) {
        plots.add(new Plot(top, plot.column(), bottom - top, plot.columnSpan(), plot.scraps()));
        continue;
      }
      List<Plot> parts =
          IntStream.range(top, bottom)
              .mapToObj(
                  row -> new Plot(row, plot.column(), 1, plot.columnSpan(), new ArrayList<>()))
              .toList();
      for (Scrap scrap : plot.scraps()) {
        parts
            .get(Lattice.indexOf(scrap.box().centreY(), ys.subList(top, bottom + 1)))
            .scraps()
            .add(scrap);
      }
      plots.addAll(parts);
    }
    return Grid.filled(grid.xs(), ys, plots, 0, true);
  }
}
