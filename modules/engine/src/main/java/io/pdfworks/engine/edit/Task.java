package io.pdfworks.engine.edit;

/** What edits of one family share during a run, and the work that waits until all are known. */
public interface Task {
  /** Called once, after the last edit and before anything is flattened or drawn over the pages. */
  default void finish() {}
}
