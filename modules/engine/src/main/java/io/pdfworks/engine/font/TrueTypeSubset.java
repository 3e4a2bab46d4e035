package io.pdfworks.engine.font;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a small TrueType program for a font that we embed ourselves. */
public final class TrueTypeSubset {
  private TrueTypeSubset() {}

  /**
   * Glyph {@code i} of the result is {@code glyphs.get(i)}, and what those are made of follows. It
   * has no hinting and no character map, so it suits a CIDFontType2.
   */
  public static byte[] renumbered(Sfnt font, List<Integer> glyphs) {
    GlyphTables source = new GlyphTables(font);
    List<Integer> all = source.withComponents(glyphs);
    Map<Integer, Integer> newIds = new HashMap<>();
    for (int id = 0; id < all.size(); id++) {
      newIds.putIfAbsent(all.get(id), id);
    }
    List<GlyphTables.Entry> entries = new ArrayList<>();
    for (int id : all) {
      GlyphTables.Entry entry = source.entry(id);
      entries.add(
          entry.with(
              entry
                  .glyph()
                  .withoutInstructions()
                  .withComponents(old -> newIds.getOrDefault(old, 0))));
    }
    return Sfnt.write(source.tablesFor(entries));
  }
}
