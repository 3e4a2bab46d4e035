package io.pdfworks.engine.text.shaping;

import java.util.List;

/**
 * Glyphs that only together stand for some characters: a letter with its marks, a ligature, or a
 * syllable.
 */
public record Cluster(int start, int end, List<Part> parts, int advance) {
  /** A glyph, and where its origin is from the cluster's. */
  public record Part(int glyph, int x, int y) {}
}
