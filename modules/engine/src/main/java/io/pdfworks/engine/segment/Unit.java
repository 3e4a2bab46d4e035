package io.pdfworks.engine.segment;

/** What the size of a segment counts. */
public enum Unit {
  CHARACTERS,
  WORDS,
  TOKENS
}
