package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.scene.Glyph;

/**
 * A glyph, what it says, and where it lies along the axes of its text.
 *
 * @param base the height of its baseline
 */
record Sign(Glyph glyph, String text, double left, double right, double base) {
  static Sign of(Glyph glyph, String text, Axes axes) {
    double x = glyph.x();
    double y = glyph.y();
    double em = glyph.show().em();
    if (!axes.isSquareTo(Axes.of(glyph.show()))) {
      double start = axes.x(x, y);
      double end = start + glyph.width();
      return new Sign(glyph, text, Math.min(start, end), Math.max(start, end), axes.y(x, y));
    }
    // One of a column of upright glyphs, which each take an em of it.
    double foot = axes.x(x, y);
    return new Sign(glyph, text, foot - 0.88 * em, foot + 0.12 * em, axes.y(x, y) + 0.15 * em);
  }

  double em() {
    return glyph.show().em();
  }

  double middle() {
    return (left + right) / 2;
  }

  char first() {
    return text.isEmpty() ? ' ' : text.charAt(0);
  }
}
