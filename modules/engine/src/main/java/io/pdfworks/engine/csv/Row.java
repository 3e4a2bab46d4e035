package io.pdfworks.engine.csv;

import java.util.List;
import java.util.stream.IntStream;

/**
 * @param number from 1, as a spreadsheet counts its rows
 */
public record Row(int number, List<String> cells) {
  /** Programs leave out the empty cells at the end of a row. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  /** Files that were joined, and reports of several pages, have their header more than once. */
  boolean repeats(Row header) {
    return IntStream.range(0, Math.max(cells.size(), header.cells.size()))
        .allMatch(column -> cell(column).equalsIgnoreCase(header.cell(column)));
  }

  long filledCells() {
    return cells.stream().filter(cell -> !cell.isBlank()).count();
  }

  /** A table that was copied out of a chat or a wiki may still be in its code fence. */
  boolean isEmpty() {
    return filledCells() == 0 || (filledCells() == 1 && cell(0).matches("```[a-z]*"));
  }
}
