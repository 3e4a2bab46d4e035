package io.pdfworks.engine;

/** What kind of worker a run needs, from the quickest kind to the slowest. */
public enum Workload {
  ENGINE,
  CONVERT,
  OCR
}
