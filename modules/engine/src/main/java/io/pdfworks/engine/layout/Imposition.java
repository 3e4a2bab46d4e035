package io.pdfworks.engine.layout;

import io.pdfworks.engine.cos.Box;

/** Which page goes in which cell of which sheet. */
public record Imposition(Grid grid, Flow flow, boolean rightToLeft, boolean border) {
  /** The order in which cells are filled. */
  public enum Flow {
    ACROSS,
    DOWN,
    /** Sheets that are printed on both sides, stacked and folded read as a book. */
    BOOKLET
  }

  record Slot(int sheet, Box cell) {}

  /** A booklet's sheets have two sides each, so its last pages may be empty. */
  int sheetsFor(int pages) {
    return flow == Flow.BOOKLET ? (pages + 3) / 4 * 2 : (pages + grid.cells() - 1) / grid.cells();
  }

  /** The page counts from 0. */
  Slot slotOf(int page, int pages) {
    int cell = page % grid.cells();
    return switch (flow) {
      case ACROSS -> slot(page / grid.cells(), cell % grid.columns(), cell / grid.columns());
      case DOWN -> slot(page / grid.cells(), cell / grid.rows(), cell % grid.rows());
      // The first half goes into the stack, and the second comes back out. Page 1 is on the right.
      case BOOKLET -> slot(Math.min(page, 2 * sheetsFor(pages) - 1 - page), 1 - cell, 0);
    };
  }

  private Slot slot(int sheet, int column, int row) {
    return new Slot(sheet, grid.cell(rightToLeft ? grid.columns() - 1 - column : column, row));
  }
}
