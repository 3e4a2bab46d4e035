package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.font.CompactProgram;
import io.pdfworks.engine.font.LatinNames;
import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.font.TrueTypeLookup;
import io.pdfworks.engine.font.Type1Encoding;
import io.pdfworks.engine.font.UnreadableFontException;
import io.pdfworks.engine.read.Filters;
import java.util.Map;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * What an embedded font program tells of its letters. One that is damaged tells nothing.
 *
 * @param encoding the glyph names by code that a Type 1 or compact font has built in
 */
record Program(
    Map<Integer, String> encoding,
    @Nullable CompactProgram compact,
    @Nullable TrueTypeLookup trueType) {
  static final Program NONE = new Program(Map.of(), null, null);

  static Program of(COSStream stream) {
    Bytes decoded = Filters.tryDecode(stream);
    byte[] data = decoded == null ? new byte[0] : decoded.toArray();
    try {
      // Files often put a program under the key of another kind.
      if (Sfnt.isOne(data)) {
        Sfnt font = Sfnt.parse(data);
        byte[] outlines = font.table("CFF ");
        CompactProgram compact = outlines == null ? null : new CompactProgram(outlines);
        return new Program(
            compact == null ? Map.of() : compact.encoding(), compact, new TrueTypeLookup(font));
      }
      if (CompactProgram.isOne(data)) {
        CompactProgram compact = new CompactProgram(data);
        return new Program(compact.encoding(), compact, null);
      }
      return new Program(Type1Encoding.of(data), null, null);
    } catch (UnreadableFontException e) {
      return NONE;
    }
  }

  /**
   * For a code that has no telling name in the PDF.
   *
   * @param usual what the code says in most fonts
   */
  Meaning meaningOfCode(int code, @Nullable String usual, GlyphTable glyphs) {
    Meaning meaning =
        trueType == null ? Meaning.UNKNOWN : meaningOfGlyph(trueType.glyphOfCode(code), glyphs);
    return usual != null && usual.equals(meaning.text()) ? Meaning.of(usual) : meaning;
  }

  /** Names count as a guess, since subsetters renumber glyphs and leave the names as they were. */
  Meaning meaningOfGlyph(int glyph, GlyphTable glyphs) {
    if (glyph <= 0) {
      return Meaning.UNKNOWN;
    }
    return Meaning.of(trueType == null ? null : Meaning.spell(trueType.characterOf(glyph)))
        .or(() -> {
          String name = nameOf(glyph);
          return Meaning.guess(name == null ? null : glyphs.textOf(name, false));
        });
  }

  /** In thousandths of an em; negative where it is not known. */
  double widthOf(int code, @Nullable String name) {
    String text = name == null ? null : LatinNames.textOf(name);
    if (trueType == null) {
      return -1;
    }
    int glyph = text == null ? 0 : trueType.glyphOfCharacter(text.charAt(0));
    return trueType.widthOf(glyph == 0 ? trueType.glyphOfCode(code) : glyph);
  }

  private @Nullable String nameOf(int glyph) {
    if (compact != null) {
      return compact.nameOf(glyph);
    }
    return trueType == null ? null : trueType.nameOf(glyph);
  }
}
