package io.pdfworks.engine.tables;

import java.util.List;

/** Counts the header rows of a ruled table. */
final class Headers {
  private static final int MOST_ROWS = 4;

  private Headers() {}

  /** Those above the first values, or else a first row that is set off by its type or its tint. */
  static int of(Grid grid, Ruling ruling) {
    List<List<Plot>> rows = grid.byRow();
    int first = 0;
    while (first < rows.size() - 1 && rows.get(first).size() < 2) {
      first++;
    }
    int end = first + 1;
    for (int row = first; row < end && end < rows.size(); row++) {
      for (Plot plot : rows.get(row)) {
        boolean hasSubheadings =
            plot.columnSpan() > 1
                && !hasValues(rows.get(row + 1))
                && rows.get(row + 1).size() > rows.get(row).size();
        end = Math.max(end, row + Math.max(plot.rowSpan(), hasSubheadings ? 2 : 1));
      }
    }
    if (end > MOST_ROWS || end >= rows.size()) {
      return 0;
    }
    List<Plot> head = rows.get(first);
    List<Plot> body =
        rows.subList(end, Math.min(rows.size(), end + 3)).stream().flatMap(List::stream).toList();
    boolean isSetOff =
        !body.isEmpty()
            && ((isBold(head) && !isBold(body)) || hasOwnTint(head, body, grid, ruling));
    boolean isBlankForm = head.size() > 2 && body.stream().allMatch(plot -> plot.column() == 0);
    return isBlankForm || isSetOff || (!hasValues(head) && hasValues(body) && grid.columns() > 2)
        ? end
        : 0;
  }

  private static boolean hasOwnTint(List<Plot> head, List<Plot> body, Grid grid, Ruling ruling) {
    Integer tint = ruling.tintOf(grid.boxOf(head.get(head.size() - 1)));
    return tint != null
        && body.stream().noneMatch(plot -> tint.equals(ruling.tintOf(grid.boxOf(plot))));
  }

  private static boolean isBold(List<Plot> plots) {
    return plots.stream().allMatch(plot -> plot.scraps().get(0).isBold());
  }

  private static boolean hasValues(List<Plot> plots) {
    return plots.stream().anyMatch(plot -> Figures.isValue(plot.text()));
  }
}
