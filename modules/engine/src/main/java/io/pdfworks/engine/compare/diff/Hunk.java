package io.pdfworks.engine.compare.diff;

/** A stretch of the old sequence, and what the new one has in its place. Either may be empty. */
public record Hunk(int oldStart, int oldEnd, int newStart, int newEnd) {
  public int oldLength() {
    return oldEnd - oldStart;
  }

  public int newLength() {
    return newEnd - newStart;
  }

  public Hunk shifted(int by) {
    return new Hunk(oldStart + by, oldEnd + by, newStart + by, newEnd + by);
  }

  /** With the later one and all that lies between. */
  public Hunk through(Hunk later) {
    return new Hunk(oldStart, later.oldEnd, newStart, later.newEnd);
  }
}
