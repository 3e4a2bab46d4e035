package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.text.opentype.Table;

/** Where each glyph's entry starts in a font's {@code glyf} table. */
final class Locations {
  private final Table offsets;
  private final boolean isLong;

  Locations(Sfnt font) {
    offsets = new Table(FontProgram.table(font, "loca"));
    isLong = new Table(FontProgram.table(font, "head")).u16(50) != 0;
  }

  int of(int glyph) {
    return isLong ? offsets.u32(4 * glyph) : 2 * offsets.u16(2 * glyph);
  }
}
