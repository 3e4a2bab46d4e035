package io.pdfworks.engine.scene;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;

/** What a painting's content holds and does not draw. */
public final class Asides {
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean hasComments;
  private boolean hasJunk;

  /**
   * Whether it has no junk, no comment, and no note that tells. Notes are the strings in the
   * properties of marked content, such as replacement text.
   */
  public boolean isClean(Predicate<String> tells) {
    return !hasJunk && !hasComments && notes.stream().noneMatch(tells);
  }

  /** Stray bytes, or a damaged end: viewers may differ in what they make of it. */
  public boolean hasJunk() {
    return hasJunk;
  }

  void add(String note) {
    notes.add(note);
  }

  /** Also for a string that no operator takes, and for an operation that viewers are to skip. */
  void noteComment() {
    hasComments = true;
  }

  void noteJunk() {
    hasJunk = true;
  }
}
