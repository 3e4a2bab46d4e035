package io.pdfworks.engine.redact;

/**
 * A part of redaction that the verifier must be able to miss. Every run takes all of them; tests
 * leave out one at a time, and see the result refused.
 */
public enum Step {
  GLYPHS,
  PIXELS,
  INK,
  ANNOTATIONS,
  APPEARANCES,
  UNPLACED_TEXT,
  CONTENT_NOTES,
  STRINGS,
  HIDDEN_DATA,
  UNUSED_RESOURCES,
  FONTS,
  BOXES
}
