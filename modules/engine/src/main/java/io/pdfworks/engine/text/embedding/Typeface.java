package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.text.opentype.Face;

/**
 * One of the fonts that ship with PDFWorks. All have 1,000 units to the em, as PDF's widths do.
 *
 * @param isThickened it stands in for a bold font, and its outlines are widened when embedded
 */
public record Typeface(String name, Sfnt file, Face face, boolean isThickened) {
  public static final int EM = 1000;

  /** Takes the font's PostScript name. */
  public static Typeface load(Host host, String name) {
    Sfnt file = Sfnt.parse(host.resource("fonts/" + name + ".ttf"));
    return new Typeface(name, file, new Face(file::table), false);
  }

  public Typeface thickened() {
    return new Typeface(name.replace("-Regular", "-Bold"), file, face, true);
  }
}
