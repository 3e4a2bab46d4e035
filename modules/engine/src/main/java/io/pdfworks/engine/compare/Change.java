package io.pdfworks.engine.compare;

import java.util.List;

/**
 * One difference.
 *
 * @param name of the field, or the subtype of the annotation; else empty
 * @param before a few words that lead up to it
 * @param after a few that follow
 */
public record Change(
    Kind kind, Subject subject, String name, Side old, Side fresh, String before, String after) {

  public enum Kind {
    INSERTED,
    DELETED,
    REPLACED,
    MOVED
  }

  public enum Subject {
    TEXT,
    FIELD,
    IMAGE,
    DRAWING,
    ANNOTATION
  }

  /**
   * What one version has there.
   *
   * @param places one for each line. Where it has no text, one without width shows where that would
   *     be. Empty where there is no such place.
   */
  public record Side(String text, List<Place> places) {
    static final Side NOTHING = new Side("", List.of());

    /** 0 where it has no place. */
    public int page() {
      return places.isEmpty() ? 0 : places.get(0).page();
    }
  }

  public boolean showsOld() {
    return kind != Kind.INSERTED;
  }

  public boolean showsNew() {
    return kind != Kind.DELETED;
  }
}
