package io.pdfworks.engine.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * What a page, an appearance or some other painter draws, with everything nested in it.
 *
 * @param paintings each before those that it calls, so the first is where the scene starts
 * @param marks in the order in which they are painted
 * @param glyphs those of all shows, in that order
 */
public record Scene(List<Painting> paintings, List<Mark> marks, List<Glyph> glyphs) {
  public Painting root() {
    return paintings.get(0);
  }

  public <T extends Mark> List<T> marks(Class<T> kind) {
    List<T> found = new ArrayList<>();
    for (Mark mark : marks) {
      if (kind.isInstance(mark)) {
        found.add(kind.cast(mark));
      }
    }
    return found;
  }
}
