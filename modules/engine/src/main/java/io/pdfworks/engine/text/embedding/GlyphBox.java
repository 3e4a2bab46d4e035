package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.geometry.Bounds;

/** The box around a glyph, which its entry in the {@code glyf} table starts with. */
final class GlyphBox {
  private int left = Integer.MAX_VALUE;
  private int bottom = Integer.MAX_VALUE;
  private int right = Integer.MIN_VALUE;
  private int top = Integer.MIN_VALUE;

  void include(int x, int y) {
    left = Math.min(left, x);
    bottom = Math.min(bottom, y);
    right = Math.max(right, x);
    top = Math.max(top, y);
  }

  Bounds dividedBy(double units) {
    return new Bounds(left / units, bottom / units, right / units, top / units);
  }

  /** The whole entry. A composite glyph has -1 contours. */
  byte[] glyph(int contours, Words description) {
    return new Words().add(contours, left, bottom, right, top).add(description.toArray()).toArray();
  }
}
