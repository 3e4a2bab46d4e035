package io.pdfworks.engine.ocr;

/** What becomes of pages that have text already. */
public enum Mode {
  /** They are left alone. */
  SKIP_TEXT,
  /** Their pictures and drawings are read, and an earlier invisible layer is replaced. */
  REDO,
  /** The same, and text is read from its looks too, since its font may not say what it shows. */
  FORCE
}
