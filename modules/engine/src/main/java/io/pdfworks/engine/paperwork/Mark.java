package io.pdfworks.engine.paperwork;

/**
 * Something to write on a page.
 *
 * @param value for a signature, a name or a picture's data URL
 */
public record Mark(Kind kind, Place place, String value) {
  public enum Kind {
    SIGNATURE,
    TEXT,
    CHECK,
    DOT
  }

  @Override
  public String toString() {
    return "Mark[" + kind + "]";
  }
}
