package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.Glyph;
import java.util.List;

/**
 * What stands between two spaces. In a script without spaces that may be a whole line.
 *
 * @param glyphs from left to right along the baseline
 * @param text in the order of typing, with ligatures spelled out and accents on their letters. It
 *     is empty where an /ActualText that began in an earlier word speaks for this one.
 */
public record Word(List<Glyph> glyphs, String text) {
  /** Stands for a glyph of which its font does not say what it means. */
  public static final char UNKNOWN = '\ufffd';

  /** In user space. */
  public Bounds bounds() {
    Bounds all = Bounds.NONE;
    for (Glyph glyph : glyphs) {
      all = all.union(glyph.area().bounds());
    }
    return all;
  }
}
