package io.pdfworks.converters.reading;

import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Table;
import io.pdfworks.engine.prose.Table.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Makes cells cover a grid exactly once, whatever a file says of their places and spans. */
public final class TableGrid {
  public static final int MOST_PLACES = 1_000_000;

  private TableGrid() {}

  /** Cuts back spans that overlap, and fills gaps with empty cells. */
  public static Table of(List<Cell> cells, int headerRows) {
    return of(cells, headerRows, false);
  }

  public static Table of(List<Cell> cells, int headerRows, boolean continues) {
    long rows =
        cells.stream().mapToLong(cell -> cell.row() + (long) cell.rowSpan()).max().orElse(0);
    long columns =
        cells.stream().mapToLong(cell -> cell.column() + (long) cell.columnSpan()).max().orElse(0);
    if (Math.max(rows, columns) > MOST_PLACES || rows * columns > MOST_PLACES) {
      throw tooLarge();
    }
    return new Table(
        (int) rows,
        Collections.nCopies((int) columns, 0.0),
        Math.clamp(headerRows, 0, (int) rows),
        covering(cells, (int) rows, (int) columns),
        true,
        continues,
        Box.NONE);
  }

  public static ToolException tooLarge() {
    return new ToolException(
        ToolException.Code.LIMIT_EXCEEDED,
        "file[0]",
        "The file has more than 1,000,000 cells, which is the limit. Split it.");
  }

  private static List<Cell> covering(List<Cell> cells, int rows, int columns) {
    Comparator<Cell> inOrder = Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);
    BitSet taken = new BitSet();
    List<Cell> placed = new ArrayList<>();
    for (Cell cell : cells.stream().sorted(inOrder).toList()) {
      int start = cell.row() * columns + cell.column();
      if (taken.get(start)) {
        continue;
      }
      int width = 1;
      while (width < cell.columnSpan() && !taken.get(start + width)) {
        width++;
      }
      for (int row = 0; row < cell.rowSpan(); row++) {
        taken.set(start + row * columns, start + row * columns + width);
      }
      placed.add(
          new Cell(
              cell.row(), cell.column(), cell.rowSpan(), width, cell.paragraphs(), cell.fill()));
    }
    for (int gap = taken.nextClearBit(0); gap < rows * columns; gap = taken.nextClearBit(gap + 1)) {
      placed.add(new Cell(gap / columns, gap % columns, 1, 1, List.of(), null));
    }
    placed.sort(inOrder);
    return placed;
  }
}
