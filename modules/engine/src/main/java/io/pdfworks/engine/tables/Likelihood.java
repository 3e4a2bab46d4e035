package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.scene.layout.Markers;
import io.pdfworks.engine.scene.layout.Median;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.view.Outlines;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells tables from the lists, forms, charts, formulas and code that line up too. */
final class Likelihood {
  /** In ems. */
  private static final double FLUSH = 0.6;

  private static final int MOST_LINES_IN_CELL = 25;

  private Likelihood() {}

  static boolean ofRuled(Grid grid, Ruling ruling) {
    List<Plot> written = grid.written();
    long fullRows = grid.byRow().stream().filter(row -> row.size() > 1).count();
    boolean isBlankForm =
        fullRows == 1 && grid.columns() > 2 && grid.byRow().get(0).size() == grid.columns();
    boolean isFrame =
        written.stream()
            .anyMatch(plot ->
                2 * grid.boxOf(plot).area() > grid.box().area()
                    && plot.lines().size() > MOST_LINES_IN_CELL);
    boolean isRegular = 3 * grid.plots().size() >= grid.rows() * grid.columns();
    return grid.rows() > 1
        && (fullRows > 1 || isBlankForm)
        && isRegular
        && !isFrame
        && (2 * written.size() > grid.plots().size() || !isDrawing(grid, ruling));
  }

  static boolean ofAligned(Grid grid, Ruling ruling) {
    long fullRows = grid.byRow().stream().filter(row -> row.size() > 1).count();
    List<List<Plot>> columns =
        IntStream.range(0, grid.columns())
            .mapToObj(grid::bodyOf)
            .filter(column -> !column.isEmpty())
            .toList();
    Box box = grid.box();
    boolean isRuled =
        ruling.dividersBetween(box.top() - 10, box.bottom() + 10).stream()
                .filter(rule -> rule.shared(box.left(), box.right()) > 0.8 * box.width())
                .count()
            > 1;
    if (columns.size() < 2
        || fullRows < (isRuled ? 2 : 3)
        || 2 * fullRows < grid.rows() - 2
        || isDrawing(grid, ruling)) {
      return false;
    }
    int cells = columns.stream().mapToInt(List::size).sum();
    long solid =
        columns.stream()
            .filter(column -> column.size() >= Math.min(3, fullRows - 1) && isFlush(column))
            .count();
    if (solid < 2
        || 3 * solid < 2 * columns.size() - 1
        || 3 * cells < (grid.rows() - grid.headerRows()) * grid.columns()) {
      return false;
    }
    List<List<Plot>> named =
        isMarkers(columns.get(0)) ? columns.subList(1, columns.size()) : columns;
    if (isContents(columns) || isCode(grid)) {
      return isRuled && !isCode(grid);
    }
    if (named.size() < 2) {
      return isRuled && grid.headerRows() > 0;
    }
    long figures =
        named.stream().filter(column -> mostly(column, plot -> Figures.isOne(plot.text()))).count();
    if (isRuled || (figures > 1 && !isFormula(grid))) {
      return true;
    }
    return !isFormula(grid)
        && (figures > 0
            ? hasFiguresLast(named)
            : isDrawnByRow(grid)
                && (named.size() > 2
                    || fullRows > 3
                    || mostly(named.get(0), plot -> plot.text().endsWith(":"))));
  }

  private static boolean hasFiguresLast(List<List<Plot>> columns) {
    return columns.size() > 2
        || mostly(columns.get(1), plot -> Figures.isOne(plot.text()))
        || columns.get(0).size() > 3;
  }

  private static boolean isDrawing(Grid grid, Ruling ruling) {
    Box box = grid.box();
    double least = Math.min(box.width(), box.height()) / 3;
    List<Box> bars =
        ruling.tints().stream()
            .map(Ruling.Tint::box)
            .filter(tint ->
                box.grown(10).holdsCentreOf(tint)
                    && grid.written().stream()
                        .noneMatch(plot -> tint.holdsCentreOf(plot.scraps().get(0).box())))
            .toList();
    return Outlines.areBars(bars)
        || ruling.drawings().stream()
            .anyMatch(drawing ->
                box.holdsCentreOf(drawing)
                    && Math.min(drawing.width(), drawing.height()) > Math.min(least, 30)
                    && !drawing.grown(2).holds(box));
  }

  /** Whether most of its cells start, end or are centred at one place. Labels may be indented. */
  private static boolean isFlush(List<Plot> column) {
    List<Box> boxes = column.stream().map(plot -> Phrase.of(plot.scraps()).box()).toList();
    double slack = FLUSH * column.get(0).scraps().get(0).size();
    return Stream.<ToDoubleFunction<Box>>of(Box::left, Box::right, Box::centreX)
        .anyMatch(edge -> {
          double usual = Median.of(boxes, edge);
          return 2
                  * boxes.stream()
                      .filter(box -> Math.abs(edge.applyAsDouble(box) - usual) < slack)
                      .count()
              > boxes.size();
        });
  }

  private static boolean isMarkers(List<Plot> column) {
    return mostly(
        column,
        plot ->
            Markers.isMarker(plot.text())
                || (plot.text().length() <= 3 && !Scripts.isLetter((plot.text() + " ").charAt(0))));
  }

  /** Titles, and page numbers that never fall. */
  private static boolean isContents(List<List<Plot>> columns) {
    List<Plot> last = columns.get(columns.size() - 1);
    int[] pages =
        last.stream()
            .map(Plot::text)
            .filter(text -> text.matches("[0-9]{1,4}"))
            .mapToInt(Integer::parseInt)
            .toArray();
    return columns.size() <= 5
        && !mostly(columns.get(columns.size() - 2), plot -> Figures.isOne(plot.text()))
        && pages.length > 2
        && 3 * pages.length >= 2 * last.size()
        && IntStream.range(1, pages.length).allMatch(at -> pages[at] >= pages[at - 1]);
  }

  private static boolean isCode(Grid grid) {
    List<Scrap> scraps = grid.plots().stream().flatMap(plot -> plot.scraps().stream()).toList();
    long typed = scraps.stream().filter(Scrap::isTyped).count();
    long punctuated =
        grid.byRow().stream()
            .filter(row ->
                row.stream()
                    .anyMatch(plot ->
                        Stream.of("{", "}", ";", "//", " = ", ":=")
                            .anyMatch(plot.text()::contains)))
            .count();
    boolean hasLineNumbers =
        grid.columns() <= 3
            && mostly(grid.byRow(), row -> !row.isEmpty() && row.get(0).text().matches("[0-9]+"));
    return (6 * typed > scraps.size() || hasLineNumbers)
        && (hasLineNumbers ? 10 : 4) * punctuated > grid.rows();
  }

  private static boolean isFormula(Grid grid) {
    return mostly(
        grid.byRow(),
        row ->
            row.stream()
                .anyMatch(plot ->
                    plot.text()
                        .chars()
                        .anyMatch(c -> c == '=' || (c >= '\u2190' && c <= '\u22ff'))));
  }

  /** Lists that stand side by side are drawn one after the other. */
  private static boolean isDrawnByRow(Grid grid) {
    List<Plot> cells = grid.written();
    long backwards =
        IntStream.range(1, cells.size())
            .filter(at ->
                cells.get(at).scraps().get(0).drawn() < cells.get(at - 1).scraps().get(0).drawn()
                    && cells.get(at).row() > cells.get(at - 1).row())
            .count();
    return 4 * backwards < grid.rows();
  }

  private static <T> boolean mostly(List<T> items, Predicate<T> test) {
    return 3 * items.stream().filter(test).count() >= 2L * items.size();
  }
}
