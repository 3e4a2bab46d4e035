package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.read.Filters;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSDictionary;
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
    if (use.isComposite()) {
      return use.showsCids() ? glyphsForCids(use.face(), use.codes()) : null;
    }
    SimpleEncoding encoding = new SimpleEncoding(use.font());
    return use.codes().stream().anyMatch(encoding::isObscure)
        ? null
        : glyphsForCodes(use, _ -> List.of());
  }

  /** How many glyphs have an outline, though they are not among those nor part of one. */
  public long countBeyond(BitSet wanted) {
    BitSet kept = withComponents(wanted);
    return IntStream.range(0, glyphs.count())
        .filter(id -> !kept.get(id) && glyphs.isDrawn(id))
        .count();
  }

  public boolean draws(int id) {
    return id > 0 && id < glyphs.count() && glyphs.isDrawn(id);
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
    BitSet kept = wanted == null ? new BitSet() : withComponents(wanted);
    if (wanted == null) {
      kept.set(0, glyphs.count());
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

  private BitSet withComponents(BitSet wanted) {
    BitSet all = new BitSet();
    glyphs
        .withComponents(IntStream.concat(IntStream.of(0), wanted.stream()).boxed().toList())
        .forEach(all::set);
    return all;
  }

  private void copy(List<String> tags, Map<String, byte[]> into) {
    for (String tag : tags) {
      byte[] table = font.table(tag);
      if (table != null) {
        into.put(tag, table);
      }
    }
  }

  /** Null if that cannot be told. */
  public @Nullable BitSet glyphsForCids(COSDictionary face, BitSet cids) {
    COSStream map = face.getCOSStream(COSName.CID_TO_GID_MAP);
    if (!Cos.is(face, COSName.SUBTYPE, COSName.CID_FONT_TYPE2)
        || (map != null && Filters.tryDecodeIntact(map) == null)) {
      return null;
    }
    BitSet ids = new BitSet();
    cids.stream().map(new GlyphNumbers(face)::of).forEach(ids::set);
    return ids;
  }

  /**
   * Null if that cannot be told.
   *
   * @param meanings the characters that a glyph name beyond the Latin ones may stand for
   */
  public @Nullable BitSet glyphsForCodes(FontUse use, Function<String, List<Integer>> meanings) {
    CharacterMaps maps = new CharacterMaps(font.table("cmap"));
    GlyphNames names = new GlyphNames(font.table("post"));
    SimpleEncoding encoding = new SimpleEncoding(use.font());
    if (maps.isEmpty()) {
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
            if (encoding.isObscure(code)) {
              characters.addAll(meanings.apply(name));
              // Some viewers take a name such as glyph12 for the glyph's number.
              if (name.matches("(g|gid|glyph|index)[0-9]{1,5}")) {
                found.add(Integer.parseInt(name.replaceFirst("[a-z]+", "")));
              }
            }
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
