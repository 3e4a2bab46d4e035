package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.Glyph;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that a page's tags declare, where their words stand as the tags say. */
final class TaggedGrids {
  private static final double MARGIN = 2;

  private TaggedGrids() {}

  static List<Grid> of(List<Scrap> scraps, Function<Glyph, @Nullable TaggedCell> tags) {
    Map<Object, Map<TaggedCell, List<Scrap>>> tables = new LinkedHashMap<>();
    for (Scrap scrap : scraps) {
      TaggedCell cell = tags.apply(scrap.word().glyphs().get(0));
      if (cell != null) {
        tables
            .computeIfAbsent(cell.table(), _ -> new LinkedHashMap<>())
            .computeIfAbsent(cell, _ -> new ArrayList<>())
            .add(scrap);
      }
    }
    return tables.values().stream().flatMap(cells -> gridOf(cells).stream()).toList();
  }

  /** Rows and columns in which no written cell starts are left out. */
  private static Optional<Grid> gridOf(Map<TaggedCell, List<Scrap>> cells) {
    SortedMap<Integer, Double> tops = new TreeMap<>();
    SortedMap<Integer, Double> lefts = new TreeMap<>();
    Box all = Phrase.of(cells.values().stream().flatMap(List::stream).toList()).box().grown(MARGIN);
    cells.forEach((cell, scraps) -> {
      Box box = Phrase.of(scraps).box().grown(MARGIN);
      tops.merge(cell.row(), box.top(), Math::min);
      lefts.merge(cell.column(), box.left(), Math::min);
    });
    List<Double> xs = Stream.concat(lefts.values().stream(), Stream.of(all.right())).toList();
    List<Double> ys = Stream.concat(tops.values().stream(), Stream.of(all.bottom())).toList();
    if (tops.size() < 2 || lefts.size() < 2 || !rise(xs) || !rise(ys)) {
      return Optional.empty();
    }
    List<Plot> plots = new ArrayList<>();
    int firstOfBody = tops.size();
    for (TaggedCell cell : cells.keySet()) {
      int row = tops.headMap(cell.row()).size();
      int column = lefts.headMap(cell.column()).size();
      plots.add(
          new Plot(
              row,
              column,
              tops.headMap(cell.row() + cell.rowSpan()).size() - row,
              lefts.headMap(cell.column() + cell.columnSpan()).size() - column,
              cells.getOrDefault(cell, List.of())));
      firstOfBody = cell.isHeader() ? firstOfBody : Math.min(firstOfBody, row);
    }
    int places = plots.stream().mapToInt(plot -> plot.rowSpan() * plot.columnSpan()).sum();
    Grid grid = Grid.filled(xs, ys, plots, firstOfBody % tops.size(), false);
    boolean overlaps = places + grid.plots().size() - plots.size() != grid.rows() * grid.columns();
    // Some files lay out indented text as a table.
    boolean isSparse =
        2 * grid.byRow().stream().filter(row -> row.size() > 1).count() <= grid.rows();
    return overlaps || isSparse ? Optional.empty() : Optional.of(grid);
  }

  private static boolean rise(List<Double> edges) {
    return IntStream.range(1, edges.size())
        .allMatch(at -> edges.get(at) > edges.get(at - 1) + MARGIN);
  }
}
