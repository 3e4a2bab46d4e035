package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.text.opentype.Face;

/**
 * One of the fonts that ship with PDFWorks.
 *
 * @param isThickened it stands in for a bold font, and its outlines are widened when embedded
 * @param isSlanted it stands in for an italic font, and its glyphs lean when embedded
 */
public record Typeface(String name, Sfnt file, Face face, boolean isThickened, boolean isSlanted) {
  /** The units of PDF's widths. */
  public static final int EM = 1000;

  /** The tangent of 12 degrees, by which Arimo's italic leans. */
  private static final double SLANT = 0.2126;

  /** Takes the font's PostScript name. */
  public static Typeface load(Host host, String name) {
    Sfnt file = Sfnt.parse(host.resource("fonts/" + name + ".ttf"));
    return new Typeface(name, file, new Face(file::table), false, false);
  }

  public Typeface thickened(String newName) {
    return new Typeface(newName, file, face, true, isSlanted);
  }

  public Typeface slanted(String newName) {
    return new Typeface(newName, file, face, isThickened, true);
  }

  /** From the font's own units to thousandths of an em. */
  public int scaled(int length) {
    return Math.floorDiv(2 * length * EM + face.unitsPerEm(), 2 * face.unitsPerEm());
  }

  /** How far right of the upright glyph's a point at this height is drawn. */
  int leanAt(int height) {
    return isSlanted ? (int) Math.floor(height * SLANT + 0.5) : 0;
  }
}
