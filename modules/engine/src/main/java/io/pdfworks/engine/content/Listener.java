package io.pdfworks.engine.content;

import java.util.List;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/**
 * Hears what content draws. A painter is whatever has content: a page, a form, a tiling pattern or
 * a Type 3 font.
 */
public interface Listener {
  default void enters(COSDictionary painter) {}

  /** The category is the dictionary, such as a page's /Font, in which the name was found. */
  default void uses(COSDictionary category, COSName name) {}

  /** The codes are one string, in the state's font. */
  default void text(GraphicsState state, byte[] codes) {}

  /** It fills the unit square of the state's matrix. An inline one is a {@link NewStream}. */
  default void image(GraphicsState state, COSStream image) {}

  default void path(GraphicsState state, boolean filled, boolean stroked) {}

  default void shading(GraphicsState state) {}

  /** Some of what the painter draws was not reported. The resources are all that it could reach. */
  default void unreadable(List<COSDictionary> resources) {}

  /** Once this is true, the walk ends early. */
  default boolean hasHeardEnough() {
    return false;
  }
}
