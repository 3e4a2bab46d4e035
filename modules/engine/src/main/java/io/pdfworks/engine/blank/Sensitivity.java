package io.pdfworks.engine.blank;

/** How much dirt a scanned page may carry and still be blank. */
public enum Sensitivity {
  /** A few specks. */
  NORMAL(5),
  /** Only dust. */
  LOW(0),
  /** Also a page number, punch holes or a small stain. */
  HIGH(120);

  /** In cells of about a square millimetre. */
  final int mostInkCells;

  Sensitivity(int mostInkCells) {
    this.mostInkCells = mostInkCells;
  }
}
