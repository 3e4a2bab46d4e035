package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.text.opentype.Table;
import io.pdfworks.engine.text.shaping.Cluster;
import java.util.List;

/** The box round the outlines of a line, which swashes take far beyond its width. */
public final class Ink {
  private final GlyphBox box = new GlyphBox();
  private int pen;

  /** Takes the line's runs from left to right. */
  public void add(Typeface typeface, List<Cluster> clusters) {
    Table outlines = new Table(FontProgram.table(typeface.file(), "glyf"));
    Locations locations = new Locations(typeface.file());
    for (Cluster cluster : clusters) {
      for (Cluster.Part part : cluster.parts()) {
        int at = locations.of(part.glyph());
        if (at < locations.of(part.glyph() + 1)) {
          include(typeface, part.x() + outlines.s16(at + 2), part.y() + outlines.s16(at + 4));
          include(typeface, part.x() + outlines.s16(at + 6), part.y() + outlines.s16(at + 8));
        }
      }
      pen += typeface.scaled(cluster.advance());
    }
  }

  /** In ems, and empty for a line that draws nothing. */
  public Bounds bounds() {
    return box.dividedBy(Typeface.EM);
  }

  private void include(Typeface typeface, int x, int y) {
    box.include(pen + typeface.scaled(x + typeface.leanAt(y)), typeface.scaled(y));
  }
}
