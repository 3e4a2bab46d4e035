package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Filters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A TrueType font as a PDF embeds it. Glyphs keep their numbers, so nothing else has to change. */
public final class TrueTypeProgram {
  private static final List<String> HINTING_TABLES = List.of("cvt ", "fpgm", "prep", "gasp");

  private final Sfnt font;
  private final GlyphTables glyphs;

  public TrueTypeProgram(byte[] data) {
    font = Sfnt.parse(data);
    glyphs = new GlyphTables(font);
  }

  /** Every glyph that some viewer could draw for the use; null if that cannot be told. */
  public @Nullable BitSet glyphsFor(FontUse use) {
    return use.isComposite() ? byCid(use) : byEncoding(use);
  }

  public boolean areBlank(BitSet ids) {
    return ids.stream().allMatch(id -> id < glyphs.count() && glyphs.glyph(id).isEmpty());
  }

  /**
   * @param wanted null for all, with all that a form needs to set new text
   * @param mapsCharacters whether anything looks glyphs up by character or by name
   */
  public byte[] reduced(
      @Nullable BitSet wanted, boolean mapsCharacters, boolean dropsHinting, String name) {
    BitSet kept = new BitSet();
    if (wanted == null) {
      kept.set(0, glyphs.count());
    } else {
      glyphs
          .withComponents(IntStream.concat(IntStream.of(0), wanted.stream()).boxed().toList())
          .forEach(kept::set);
    }
    boolean needsHinting =
        TrickyFonts.isOne(name, font, kept.stream().mapToObj(glyphs::glyph).toList());
    boolean hinted = needsHinting || !dropsHinting;
    List<GlyphTables.Entry> entries = new ArrayList<>();
    for (int id = 0; id < kept.length(); id++) {
      GlyphTables.Entry entry = kept.get(id) ? glyphs.entry(id) : GlyphTables.Entry.UNUSED;
      entries.add(hinted ? entry : entry.with(entry.glyph().withoutInstructions()));
    }
    SortedMap<String, byte[]> tables = glyphs.tablesFor(entries);
    copy(List.of("OS/2"), tables);
    copy(hinted ? HINTING_TABLES : List.of(), tables);
    // Rasterizers know a font that needs its hinting by its name.
    copy(needsHinting ? List.of("name") : List.of(), tables);
    if (wanted == null) {
      copy(List.of("cmap", "post", "name"), tables);
    } else if (mapsCharacters) {
      CharacterMaps maps = new CharacterMaps(font.table("cmap"));
      if (!maps.isEmpty()) {
        tables.put("cmap", maps.tableFor(kept));
      }
      tables.put("post", new GlyphNames(font.table("post")).tableFor(kept));
    }
    return Sfnt.write(tables);
  }

  private void copy(List<String> tags, Map<String, byte[]> into) {
    for (String tag : tags) {
      byte[] table = font.table(tag);
      if (table != null) {
        into.put(tag, table);
      }
    }
  }

  private static @Nullable BitSet byCid(FontUse use) {
    if (!use.showsCids() || !Cos.is(use.face(), COSName.SUBTYPE, COSName.CID_FONT_TYPE2)) {
      return null;
    }
    if (!(use.face().getDictionaryObject(COSName.CID_TO_GID_MAP) instanceof COSStream stream)) {
      return use.codes();
    }
    Bytes map = Filters.tryDecodeIntact(stream);
    if (map == null) {
      return null;
    }
    BitSet ids = new BitSet();
    use.codes().stream()
        .forEach(
            cid -> ids.set(2 * cid + 1 < map.size() ? BigEndian.u16(map.array(), 2 * cid) : cid));
    return ids;
  }

  private @Nullable BitSet byEncoding(FontUse use) {
    CharacterMaps maps = new CharacterMaps(font.table("cmap"));
    GlyphNames names = new GlyphNames(font.table("post"));
    SimpleEncoding encoding = new SimpleEncoding(use.font());
    if (maps.isEmpty() || use.codes().stream().anyMatch(encoding::isObscure)) {
      return null;
    }
    BitSet ids = new BitSet();
    use.codes().stream()
        .forEach(code -> {
          List<Integer> characters = new ArrayList<>(List.of(code));
          List<Integer> found = new ArrayList<>();
          for (String name : encoding.names(code)) {
            characters.addAll(SimpleEncoding.characters(name));
            found.addAll(names.glyphsFor(name));
          }
          for (int character : characters) {
            CharacterMaps.CODE_PAGES.forEach(page ->
                found.addAll(maps.glyphsFor(character < 256 ? page + character : character)));
          }
          // With nothing else to go by, some viewers take the code for the glyph's number.
          (found.isEmpty() ? List.of(code) : found).forEach(ids::set);
        });
    return ids;
  }
}
