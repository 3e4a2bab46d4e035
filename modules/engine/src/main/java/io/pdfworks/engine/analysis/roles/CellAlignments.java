package io.pdfworks.engine.analysis.roles;

import io.pdfworks.engine.analysis.draft.Tabulation;
import io.pdfworks.engine.analysis.draft.TextLine;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Form;
import io.pdfworks.engine.scene.layout.Median;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Finds how each column of a table is set. One cell seldom shows that, but its column does. */
final class CellAlignments {
  /** In points. */
  private static final double FLUSH = 1.5;

  private CellAlignments() {}

  static void find(Tabulation table) {
    for (int column = 0; column < table.columnWidths().size(); column++) {
      int at = column;
      List<Tabulation.Cell> cells =
          table.cells().stream()
              .filter(cell -> cell.column() == at && !cell.passages().isEmpty())
              .toList();
      List<Tabulation.Cell> body =
          cells.stream()
              .filter(cell -> cell.row() >= table.headerRows() && cell.columnSpan() == 1)
              .toList();
      Form.Alignment usual =
          body.isEmpty() ? Form.Alignment.START : of(body, table.stripOf(body.get(0)));
      for (Tabulation.Cell cell : cells) {
        boolean isAlone = cell.row() < table.headerRows() || cell.columnSpan() > 1;
        Form.Alignment alignment =
            isAlone && (table.isRuled() || cell.columnSpan() > 1)
                ? of(List.of(cell), table.stripOf(cell))
                : usual;
        cell.passages().stream()
            .filter(passage -> !passage.isRightToLeft())
            .forEach(passage -> passage.align(alignment));
      }
    }
  }

  private static Form.Alignment of(List<Tabulation.Cell> cells, Box strip) {
    List<Box> lines =
        cells.stream()
            .flatMap(cell -> cell.passages().stream())
            .flatMap(passage -> passage.lines().stream())
            .map(TextLine::box)
            .toList();
    long left = flush(lines, Box::left);
    long right = flush(lines, Box::right);
    long centre = flush(lines, Box::centreX);
    if (left > Math.max(right, centre) || 2 * Math.max(right, centre) <= lines.size()) {
      return Form.Alignment.START;
    }
    if (right != centre || left < right) {
      return right > centre ? Form.Alignment.END : Form.Alignment.CENTER;
    }
    // All are equally wide, so only the room on either side can tell.
    double before = lines.get(0).left() - strip.left();
    double after = strip.right() - lines.get(0).right();
    return before > 2 * after
        ? Form.Alignment.END
        : after > 2 * before ? Form.Alignment.START : Form.Alignment.CENTER;
  }

  private static long flush(List<Box> lines, ToDoubleFunction<Box> edge) {
    double usual = Median.of(lines, edge);
    return lines.stream()
        .filter(line -> Math.abs(edge.applyAsDouble(line) - usual) < FLUSH)
        .count();
  }
}
