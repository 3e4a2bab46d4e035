package io.pdfworks.engine.csv;

import java.util.List;

/**
 * @param number from 1, as a spreadsheet counts its rows
 */
public record Row(int number, List<String> cells) {
  /** Programs leave out the empty cells at the end of a row. */
  public String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  boolean isEmpty() {
    return cells.stream().allMatch(String::isBlank);
  }
}
