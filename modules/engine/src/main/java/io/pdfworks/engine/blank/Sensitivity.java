package io.pdfworks.engine.blank;

/** How much dirt a scanned page may carry and still be blank. */
public enum Sensitivity {
  /** Specks and a punch hole or two, but not a short word. */
  NORMAL(12),
  /** Only dust. */
  LOW(2),
  /** Also a page number or a small stain. */
  HIGH(120);

  /** In cells of about a square millimetre. */
  final int mostInkCells;

  Sensitivity(int mostInkCells) {
    this.mostInkCells = mostInkCells;
  }
}
