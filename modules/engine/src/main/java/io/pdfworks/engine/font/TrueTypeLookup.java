package io.pdfworks.engine.font;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a TrueType font's tables backwards, from a glyph to what it stands for. */
public final class TrueTypeLookup {
  private static final int UNITS_IN_HEAD = 18;

  private final Sfnt font;
  private final CharacterMaps maps;
  private final GlyphNames names;
  private final Map<Integer, Integer> characters = new HashMap<>();

  public TrueTypeLookup(Sfnt font) {
    this.font = font;
    maps = readOrSkip(font.table("cmap"), CharacterMaps::new);
    names = readOrSkip(font.table("post"), GlyphNames::new);
    maps.unicode()
        .forEach(
            (character, glyph) -> characters.merge(glyph, character, TrueTypeLookup::likelier));
  }

  /** By the maps that a symbolic font is read with; 0 if there is none. */
  public int glyphOfCode(int code) {
    return maps.glyphOfCode(code);
  }

  public int glyphOfCharacter(int character) {
    return maps.unicode().getOrDefault(character, 0);
  }

  /** -1 if there is none. */
  public int characterOf(int glyph) {
    return characters.getOrDefault(glyph, -1);
  }

  public @Nullable String nameOf(int glyph) {
    return names.nameOf(glyph);
  }

  /** In thousandths of an em; negative where the font does not tell. */
  public double widthOf(int glyph) {
    try {
      int units = BigEndian.u16(font.required("head"), UNITS_IN_HEAD);
      return units == 0 ? -1 : 1000.0 * GlyphTables.advanceOf(font, glyph) / units;
    } catch (UnreadableFontException e) {
      return -1;
    }
  }

  /**
   * The lowest, but no control character; and an ideograph rather than the radical it looks like.
   */
  private static int likelier(int lower, int higher) {
    return lower < ' ' || (lower >= 0x2e80 && lower <= 0x2fdf) ? higher : lower;
  }

  private interface TableReader<T> {
    T read(byte @Nullable [] table);
  }

  private static <T> T readOrSkip(byte @Nullable [] table, TableReader<T> reader) {
    try {
      return reader.read(table);
    } catch (UnreadableFontException e) {
      return reader.read(null);
    }
  }
}
