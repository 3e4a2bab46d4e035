package io.pdfworks.engine.compare;

/**
 * A page of each version, to be shown side by side.
 *
 * @param old from 1, or 0 beside a page that was inserted
 * @param fresh from 1, or 0 beside a page that was removed
 * @param isVisual whether either shows something that its words do not tell, as a scan does
 */
public record PagePair(int old, int fresh, Status status, boolean isVisual) {
  public enum Status {
    SAME,
    CHANGED,
    /**
     * No change was found on it, but it looks different: something has moved, or changed its style.
     */
    REDRAWN,
    INSERTED,
    REMOVED
  }
}
