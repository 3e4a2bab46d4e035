package io.pdfworks.engine.prose;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * @param columnWidths in points, one for each column; all 0 where they are not known
 * @param cells row by row. They cover every place of the grid once, so an empty place has a cell.
 * @param continues whether it is the rest of the last table, which a page cut short. Its header
 *     rows are then those that the page repeats, if any.
 */
public record Table(
    int rows,
    List<Double> columnWidths,
    int headerRows,
    List<Cell> cells,
    boolean isRuled,
    boolean continues,
    Box box)
    implements Element {

  /**
   * @param row from 0, as is the column
   * @param fill as {@code 0xRRGGBB}, or null for none
   */
  public record Cell(
      int row,
      int column,
      int rowSpan,
      int columnSpan,
      List<Paragraph> paragraphs,
      @Nullable Integer fill) {
    public String text() {
      return paragraphs.stream().map(Paragraph::text).collect(Collectors.joining("\n"));
    }
  }

  public int columns() {
    return columnWidths.size();
  }

  /** By row and column. A cell stands in every place that it covers. */
  public Cell[][] grid() {
    Cell[][] grid = new Cell[rows][columns()];
    for (Cell cell : cells) {
      for (int row = cell.row; row < cell.row + cell.rowSpan; row++) {
        Arrays.fill(grid[row], cell.column, cell.column + cell.columnSpan, cell);
      }
    }
    return grid;
  }
}
