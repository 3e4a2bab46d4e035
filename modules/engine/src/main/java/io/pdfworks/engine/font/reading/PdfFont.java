package io.pdfworks.engine.font.reading;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.font.FontUse;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** A font dictionary, as far as placing and reading its text goes. */
public abstract class PdfFont {
  /** Glyph space has this many units to one of text space, except in Type 3. */
  static final double UNITS = 1000;

  static final double USUAL_ASCENT = 0.8;
  static final double USUAL_DESCENT = -0.2;

  private final COSDictionary dictionary;
  private final double ascent;
  private final double descent;

  PdfFont(COSDictionary dictionary) {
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

  static double number(@Nullable COSBase value, double fallback) {
    return Cos.resolve(value) instanceof COSNumber number ? number.floatValue() : fallback;
  }
}
