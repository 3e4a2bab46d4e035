package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.FontUse;
import io.pdfworks.engine.font.ToUnicode;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;
import org.jspecify.annotations.Nullable;

/** A font dictionary, as far as placing and reading its text goes. */
public abstract class PdfFont {
  /** Glyph space has this many units to one of text space, except in Type 3. */
  static final double UNITS = 1000;

  /** Where the symbol fonts of Windows have their codes in Unicode's private area. */
  static final int SYMBOL_PAGE = 0xf000;

  static final double USUAL_ASCENT = 0.8;
  static final double USUAL_DESCENT = -0.2;

  final Fonts fonts;
  private final COSDictionary dictionary;
  private final double ascent;
  private final double descent;
  private @Nullable CMap toUnicode;
  private @Nullable Program program;

  PdfFont(COSDictionary dictionary, Fonts fonts) {
    this.fonts = fonts;
    this.dictionary = dictionary;
    COSDictionary descriptor = new FontUse(dictionary).descriptor();
    // Descriptors state zeros, wrong signs, and the reach of a font's one tallest glyph.
    double above = Math.abs(number(descriptor.getItem(COSName.ASCENT), 0)) / UNITS;
    double below = Math.abs(number(descriptor.getItem(COSName.DESCENT), 0)) / UNITS;
    ascent = above == 0 ? USUAL_ASCENT : Math.max(0.7, Math.min(above, 1));
    descent = below == 0 ? USUAL_DESCENT : -Math.max(0.15, Math.min(below, 0.3));
  }

  /** Cuts the next code. It takes at least one byte, and none past the end. */
  public abstract Letter letterAt(byte[] shown, int offset);

  public COSDictionary dictionary() {
    return dictionary;
  }

  public boolean isVertical() {
    return false;
  }

  /** The top of its letters in text space at size 1. */
  public double ascent() {
    return ascent;
  }

  /** The bottom of its letters, which is negative. */
  public double descent() {
    return descent;
  }

  /** How high its em is in text space at size 1. Only a Type 3 font can make that other than 1. */
  public double em() {
    return 1;
  }

  /** Whether the heads of its letters point down in text space, as in some Type 3 fonts. */
  public boolean isUpsideDown() {
    return false;
  }

  /** What draws the letter in a Type 3 font. */
  public @Nullable COSStream procedure(Letter letter) {
    return null;
  }

  /** The name by which a simple font picks the letter's glyph. */
  public @Nullable String glyphName(Letter letter) {
    return null;
  }

  /** The number by which a composite font picks the letter's glyph; else the code. */
  public int cid(Letter letter) {
    return letter.code();
  }

  /** Whether its ToUnicode tells what the letter says, so that nothing else has to. */
  public boolean states(Letter letter) {
    return Meaning.of(toUnicode().textOf(letter.code())).isKnown();
  }

  /** Whether viewers know its name, and go by their own measures for it. */
  public boolean hasStandardName() {
    return StandardFont.named(dictionary) != null;
  }

  /** What a glyph name stands for, by the full list of names. */
  public List<Integer> charactersNamed(String name) {
    String text = fonts.glyphs().textOf(name, false);
    return text == null ? List.of() : List.of(text.codePointAt(0));
  }

  /** One for this font's codes, to be filled. */
  public ToUnicode emptyToUnicode() {
    return new ToUnicode().addSpace(1, 0, 0xff);
  }

  /** Office gives the signs of Symbol, its bullet above all, by their private values. */
  final Meaning meaningOfStated(@Nullable String stated) {
    if (stated == null
        || stated.length() != 1
        || (stated.charAt(0) & 0xff00) != SYMBOL_PAGE
        || StandardFont.named(dictionary) != StandardFont.SYMBOL) {
      return Meaning.of(stated);
    }
    String name = SymbolEncoding.INSTANCE.getName(stated.charAt(0) & 0xff);
    return Meaning.of(fonts.glyphs().textOf(name, false));
  }

  final CMap toUnicode() {
    if (toUnicode == null) {
      toUnicode = fonts.toUnicodeOf(dictionary);
    }
    return toUnicode;
  }

  final Program program() {
    if (program == null) {
      program = fonts.programOf(dictionary);
    }
    return program;
  }

  static double number(@Nullable COSBase value, double fallback) {
    return Cos.resolve(value) instanceof COSNumber number ? number.floatValue() : fallback;
  }
}
