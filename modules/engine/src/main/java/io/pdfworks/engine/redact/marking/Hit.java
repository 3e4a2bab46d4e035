package io.pdfworks.engine.redact.marking;

import io.pdfworks.engine.scene.Glyph;
import io.pdfworks.engine.scene.reading.Passage;
import java.util.List;

/**
 * One match, or the text under one region.
 *
 * @param source the option that asked for it, such as {@code terms[0]}
 * @param before a little of the text that leads up to it
 */
public record Hit(String source, List<Glyph> glyphs, String before, String after) {
  public List<Stretch> stretches() {
    return Stretch.of(glyphs);
  }

  /** What one of its stretches says. */
  public String textOf(Stretch stretch) {
    List<Glyph> own = stretch.glyphs();
    int first = glyphs.indexOf(own.get(0));
    int last = glyphs.lastIndexOf(own.get(own.size() - 1));
    return Passage.of(glyphs.subList(first, last + 1)).text().replace("\n", "");
  }

  @Override
  public String toString() {
    return "Hit[" + source + "]";
  }
}
