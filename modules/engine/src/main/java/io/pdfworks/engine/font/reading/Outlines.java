package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.font.CompactFont;
import io.pdfworks.engine.font.CompactProgram;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.GlyphNumbers;
import io.pdfworks.engine.font.LatinNames;
import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.font.TrueTypeLookup;
import io.pdfworks.engine.font.TrueTypeProgram;
import io.pdfworks.engine.read.Filters;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Says which of a font's letters a viewer would find a shape for. */
final class Outlines {
  private final PdfFont font;
  private final FontUse parts;
  private final GlyphNumbers numbers;
  private final boolean isEmbedded;
  private @Nullable TrueTypeProgram trueType;
  private @Nullable CompactProgram compact;

  /** Throws {@link UnreadableFontException} for a damaged program. */
  Outlines(PdfFont font, FontUse parts) {
    this.font = font;
    this.parts = parts;
    numbers = new GlyphNumbers(parts.face());
    compact = font.program().compact();
    COSStream stream = parts.program();
    isEmbedded = stream != null;
    Bytes decoded = stream == null || compact != null ? null : Filters.tryDecode(stream);
    if (decoded != null && Sfnt.isOne(decoded.toArray())) {
      trueType = new TrueTypeProgram(decoded.toArray());
    } else if (decoded != null) {
      compact = new CompactProgram(CompactFont.ofType1(decoded.toArray()));
    }
  }

  boolean has(Letter letter) {
    if (parts.isComposite()) {
      return hasCid(font.cid(letter));
    }
    if (font instanceof Type3Font) {
      return font.procedure(letter) != null;
    }
    String name = font.glyphName(letter);
    TrueTypeLookup lookup = font.program().trueType();
    if (compact != null) {
      return name != null && compact.draws(compact.glyphNamed(name));
    }
    if (trueType != null && lookup != null) {
      String named = name == null ? null : LatinNames.textOf(name);
      int glyph = named == null ? 0 : lookup.glyphOfCharacter(named.charAt(0));
      return trueType.draws(glyph == 0 ? lookup.glyphOfCode(letter.code()) : glyph);
    }
    return !isEmbedded && name != null;
  }

  boolean hasCid(int cid) {
    if (compact != null) {
      return compact.draws(compact.glyphOfCid(cid));
    }
    return trueType == null ? !isEmbedded && cid > 0 : trueType.draws(numbers.of(cid));
  }
}
