package io.pdfworks.engine.text.opentype;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One font's glyphs, measures and lookups. Lengths are in the font's own units. */
public final class Face {
  private final CharacterMap characterMap;
  private final Table head;
  private final Table windows;
  private final Table advances;
  private final int advanceCount;
  private final Layout substitutions;
  private final Layout positions;
  private final GlyphClasses classes;

  /** Takes the font's tables by their tags. */
  public Face(Function<String, byte @Nullable []> font) {
    characterMap = new CharacterMap(table(font, "cmap"));
    head = table(font, "head");
    windows = table(font, "OS/2");
    advances = table(font, "hmtx");
    advanceCount = table(font, "hhea").u16(34);
    classes = new GlyphClasses(table(font, "GDEF"));
    substitutions = new Layout(table(font, "GSUB"), Layout.Kind.SUBSTITUTIONS, classes);
    positions = new Layout(table(font, "GPOS"), Layout.Kind.POSITIONS, classes);
  }

  /** The character's glyph, or 0. */
  public int glyphOf(int character) {
    return characterMap.glyphOf(character);
  }

  public int advanceOf(int glyph) {
    return advances.u16(4 * Math.min(glyph, advanceCount - 1));
  }

  public boolean isMark(int glyph) {
    return classes.isMark(glyph);
  }

  public int unitsPerEm() {
    return head.u16(18);
  }

  public int ascent() {
    return windows.s16(68);
  }

  /** How far the font reaches below the baseline, as a positive number. */
  public int descent() {
    return -windows.s16(70);
  }

  public int capHeight() {
    return windows.s16(88);
  }

  /** Left, bottom, right and top of all its glyphs. */
  public int[] bounds() {
    return new int[] {head.s16(36), head.s16(38), head.s16(40), head.s16(42)};
  }

  public Layout substitutions() {
    return substitutions;
  }

  public Layout positions() {
    return positions;
  }

  private static Table table(Function<String, byte @Nullable []> font, String tag) {
    byte[] data = font.apply(tag);
    return data == null ? Table.ABSENT : new Table(data);
  }
}
