package io.pdfworks.engine.text.shaping;

import io.pdfworks.engine.text.opentype.Face;
import io.pdfworks.engine.text.opentype.Glyph;
import java.util.List;

/** The vowel sara am is a ring, which goes under the previous letter's tone mark, and a letter. */
record Thai(Face face, ScriptRules plain) implements ScriptRules {
  private static final int SARA_AM = 0xe33;
  private static final int RING = 0xe4d;
  private static final int SARA_AA = 0xe32;

  @Override
  public void substitute(List<Glyph> glyphs) {
    for (int i = 0; i < glyphs.size(); i++) {
      if (glyphs.get(i).character == SARA_AM) {
        int ring = i;
        while (ring > 0 && isAbove(glyphs.get(ring - 1).character)) {
          ring--;
        }
        Glyph.mergeClusters(glyphs, Math.max(0, ring - 1), i);
        int cluster = glyphs.get(i).cluster;
        glyphs.set(i, new Glyph(SARA_AA, face.glyphOf(SARA_AA), cluster));
        glyphs.add(ring, new Glyph(RING, face.glyphOf(RING), cluster));
      }
    }
    plain.substitute(glyphs);
  }

  private static boolean isAbove(int character) {
    return character == 0xe31
        || (character >= 0xe34 && character <= 0xe37)
        || (character >= 0xe47 && character <= 0xe4e);
  }
}
