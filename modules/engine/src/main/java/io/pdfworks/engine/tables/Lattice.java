package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Level and upright rules that hang together, and the cells that they enclose. */
record Lattice(List<Rule> level, List<Rule> upright, Box box) {
  private static final int MOST_PLACES = 40_000;

  /** In points. Rules that stick out further have a row or a column with no outer rule. */
  private static final double OVERHANG = 6;

  /** The smallest first. */
  static List<Lattice> of(Ruling ruling, Progress progress) {
    List<Rule> freeLevel = new ArrayList<>(ruling.level());
    List<Rule> freeUpright = new ArrayList<>(ruling.upright());
    List<Lattice> lattices = new ArrayList<>();
    while (!freeUpright.isEmpty()) {
      List<Rule> level = new ArrayList<>();
      List<Rule> upright = new ArrayList<>(List.of(freeUpright.remove(0)));
      for (int levelDone = 0, done = 0; done < upright.size(); done++) {
        progress.checkpoint();
        move(upright.get(done), freeLevel, level);
        for (; levelDone < level.size(); levelDone++) {
          move(level.get(levelDone), freeUpright, upright);
        }
      }
      if (level.size() > 1 && level.size() + upright.size() > 3) {
        lattices.add(new Lattice(level, upright, boxOf(level, upright)));
      }
    }
    lattices.sort(Comparator.comparingDouble(lattice -> lattice.box.area()));
    return lattices;
  }

  private static void move(Rule rule, List<Rule> from, List<Rule> to) {
    from.stream().filter(rule::meets).forEach(to::add);
    from.removeIf(rule::meets);
  }

  private static Box boxOf(List<Rule> level, List<Rule> upright) {
    return Stream.concat(
            level.stream().map(rule -> new Box(rule.from(), rule.at(), rule.length(), 0)),
            upright.stream().map(rule -> new Box(rule.at(), rule.from(), 0, rule.length())))
        .reduce(Box::union)
        .orElseThrow();
  }

  /** A tinted row needs no rule, and a tinted header may have no frame. */
  Lattice withEdgesOf(Ruling ruling) {
    final double tallestHeader = 40;
    Rule across = new Rule(box.top(), box.left(), box.right());
    boolean hasHeader =
        ruling.tints().stream()
            .map(Ruling.Tint::box)
            .anyMatch(tint ->
                Math.abs(tint.bottom() - box.top()) < Rule.SLACK
                    && tint.height() < tallestHeader
                    && tint.sharedWidth(box) > 0);
    double top = box.top() - (hasHeader ? tallestHeader : 0);
    List<Rule> all = new ArrayList<>(level);
    ruling.dividersBetween(top, box.bottom()).stream().filter(across::isAsLongAs).forEach(all::add);
    return new Lattice(all, upright, boxOf(all, upright));
  }

  /** Null where it is too fine to be a table. */
  @Nullable Grid gridOf(List<Scrap> scraps) {
    List<Double> xs = edges(upright, level, box.left(), box.right());
    List<Double> ys = edges(level, upright, box.top(), box.bottom());
    if (xs.size() < 2 || ys.size() < 2 || (long) xs.size() * ys.size() > MOST_PLACES) {
      return null;
    }
    Plot[][] places = enclosed(walls(upright, xs, ys), walls(level, ys, xs));
    for (Scrap scrap : scraps) {
      places[indexOf(scrap.box().centreY(), ys)][indexOf(scrap.box().centreX(), xs)]
          .scraps()
          .add(scrap);
    }
    List<Plot> plots = new ArrayList<>();
    for (int row = 0; row < places.length; row++) {
      for (int column = 0; column < places[row].length; column++) {
        if (places[row][column].row() == row && places[row][column].column() == column) {
          plots.add(places[row][column]);
        }
      }
    }
    return new Grid(xs, ys, plots, 0, true);
  }

  /** Each cell grows to the right and then down, until it meets a rule. */
  private static Plot[][] enclosed(boolean[][] before, boolean[][] above) {
    int rows = above.length - 1;
    int columns = before.length - 1;
    Plot[][] places = new Plot[rows][columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        if (places[row][column] != null) {
          continue;
        }
        int right = column + 1;
        while (right < columns && !before[right][row] && places[row][right] == null) {
          right++;
        }
        int bottom = row + 1;
        while (bottom < rows && isOpen(bottom, column, right, before, above)) {
          bottom++;
        }
        Plot plot = new Plot(row, column, bottom - row, right - column, new ArrayList<>());
        for (int covered = row; covered < bottom; covered++) {
          Arrays.fill(places[covered], column, right, plot);
        }
      }
    }
    return places;
  }

  private static boolean isOpen(int row, int from, int to, boolean[][] before, boolean[][] above) {
    return IntStream.range(from, to)
        .noneMatch(column -> above[row][column] || (column > from && before[column][row]));
  }

  /** For each edge, whether a rule runs along it between each two of the edges across. */
  private static boolean[][] walls(List<Rule> rules, List<Double> edges, List<Double> across) {
    boolean[][] walls = new boolean[edges.size()][across.size() - 1];
    for (Rule rule : rules) {
      int edge = indexOf(rule.at(), edges);
      edge += rule.at() > (edges.get(edge) + edges.get(edge + 1)) / 2 ? 1 : 0;
      for (int step = 0; step + 1 < across.size(); step++) {
        double length = across.get(step + 1) - across.get(step);
        walls[edge][step] |= rule.shared(across.get(step), across.get(step + 1)) > 0.7 * length;
      }
    }
    return walls;
  }

  /** An underline that happens to touch a rule makes no edge. */
  private static List<Double> edges(List<Rule> rules, List<Rule> across, double start, double end) {
    List<Double> edges = new ArrayList<>();
    for (Rule rule : rules.stream().sorted(Comparator.comparingDouble(Rule::at)).toList()) {
      boolean isNew = edges.isEmpty() || rule.at() - edges.get(edges.size() - 1) > Rule.SLACK + 1;
      if (isNew
          && (across.size() < 3
              || rule.length() > 100
              || across.stream().filter(rule::meets).limit(2).count() > 1)) {
        edges.add(rule.at());
      }
    }
    if (edges.isEmpty() || edges.get(0) - start > OVERHANG) {
      edges.add(0, start);
    }
    if (end - edges.get(edges.size() - 1) > OVERHANG) {
      edges.add(end);
    }
    return edges;
  }

  /** Of the step that holds the place, or of the nearest. */
  static int indexOf(double place, List<Double> edges) {
    int found = Collections.binarySearch(edges, place);
    return Math.max(0, Math.min(edges.size() - 2, found >= 0 ? found : -found - 2));
  }
}
