package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.Scene;
import io.pdfworks.engine.scene.layout.Line;
import io.pdfworks.engine.scene.layout.PageLayout;
import io.pdfworks.engine.view.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the tables of one page: those that rules enclose, that tags declare, or that line up. */
public final class TableFinder {
  private final View view;
  private final Ruling ruling;
  private final PageText text;
  private final List<Grid> found = new ArrayList<>();

  private TableFinder(Scene scene, PageLayout layout, View view, Progress progress) {
    this.view = view;
    ruling = Ruling.of(scene, view, progress);
    text = PageText.of(layout, view, ruling);
  }

  /** From the top down. */
  public static List<FoundTable> on(
      Scene scene,
      PageLayout layout,
      View view,
      Function<Glyph, @Nullable TaggedCell> tags,
      Progress progress) {
    TableFinder finder = new TableFinder(scene, layout, view, progress);
    for (Lattice lattice : Lattice.of(finder.ruling, progress)) {
      progress.checkpoint();
      finder.tryRuled(lattice.withEdgesOf(finder.ruling));
    }
    for (Grid grid : TaggedGrids.of(finder.text.scraps(), tags)) {
      if (!finder.meetsOneFound(grid.box())) {
        finder.found.add(grid);
      }
    }
    finder.sweep(progress);
    finder.found.sort(Comparator.comparingDouble(grid -> grid.box().top()));
    return finder.found.stream().map(finder::finished).toList();
  }

  private void tryRuled(Lattice lattice) {
    if (meetsOneFound(lattice.box())) {
      return;
    }
    List<Scrap> inside =
        text.scraps().stream().filter(scrap -> lattice.box().holdsCentreOf(scrap.box())).toList();
    Grid drawn = inside.size() < 2 ? null : lattice.gridOf(inside);
    if (drawn != null) {
      Grid grid = SparseRules.mend(drawn).compacted();
      if (Likelihood.ofRuled(grid, ruling) && !hasUnruledColumns(grid)) {
        found.add(grid.withHeader(Headers.of(grid, ruling)));
      }
    }
  }

  /** Where rules only group the columns, the words tell more. */
  private static boolean hasUnruledColumns(Grid grid) {
    for (int column = 0; column < grid.columns(); column++) {
      List<Plot> cells = grid.bodyOf(column);
      long crowded = cells.stream().filter(TableFinder::hasFiguresSideBySide).count();
      if (crowded > 2 && 2 * crowded > cells.size()) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasFiguresSideBySide(Plot plot) {
    return Tier.of(plot.phrases()).stream()
        .anyMatch(tier -> tier.phrases().stream().filter(Phrase::isFigure).count() > 1);
  }

  private void sweep(Progress progress) {
    List<Box> obstacles = new ArrayList<>(text.paragraphs());
    found.forEach(grid -> obstacles.add(grid.box()));
    List<Phrase> free =
        text.loose().stream().filter(phrase -> !meetsOneFound(phrase.box())).toList();
    for (List<Phrase> zone : Zones.of(free, text.paragraphs(), ruling)) {
      new Sweep(Tier.of(zone), obstacles, ruling).find(progress, this::tryAligned);
    }
  }

  private boolean tryAligned(List<Tier> tiers) {
    if (tiers.size() < 2) {
      return false;
    }
    Grid grid = new Alignment(tiers, ruling).grid();
    return Likelihood.ofAligned(grid, ruling) && !meetsOneFound(grid.box()) && found.add(grid);
  }

  private boolean meetsOneFound(Box box) {
    return found.stream()
        .anyMatch(grid -> grid.box().isNear(box, -Rule.SLACK) || grid.box().holdsCentreOf(box));
  }

  private FoundTable finished(Grid grid) {
    List<FoundCell> cells = new ArrayList<>();
    for (Plot plot : grid.plots()) {
      List<Line> lines =
          plot.lines().stream()
              .map(line -> new Line(line.stream().map(Scrap::word).toList()))
              .toList();
      cells.add(
          new FoundCell(
              plot.row(),
              plot.column(),
              plot.rowSpan(),
              plot.columnSpan(),
              lines,
              ruling.tintOf(grid.boxOf(plot))));
    }
    List<Double> widths =
        IntStream.range(0, grid.columns())
            .mapToObj(at -> grid.xs().get(at + 1) - grid.xs().get(at))
            .toList();
    return new FoundTable(
        view.inUserSpace(grid.box()),
        grid.rows(),
        widths,
        grid.headerRows(),
        cells,
        grid.isRuled());
  }
}
