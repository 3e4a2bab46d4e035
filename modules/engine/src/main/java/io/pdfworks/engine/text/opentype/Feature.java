package io.pdfworks.engine.text.opentype;

import java.util.Arrays;
import java.util.List;

/**
 * A typographic feature to ask a font for.
 *
 * @param mask it changes only glyphs whose {@link Glyph#features} share a bit with this
 */
public record Feature(String tag, int mask, Reach reach) {
  public static final int EVERYWHERE = 1;

  /** What keeps glyphs from being matched together. */
  public enum Reach {
    /** Only a non-joiner. */
    ACROSS_JOINERS,
    /** A joiner too, unless the font's rule names it. */
    UP_TO_JOINERS,
    /** As that, and even a rule's context does not look past a non-joiner. */
    UP_TO_ANY_JOINER
  }

  public static List<Feature> everywhere(Reach reach, String... tags) {
    return Arrays.stream(tags).map(tag -> new Feature(tag, EVERYWHERE, reach)).toList();
  }
}
