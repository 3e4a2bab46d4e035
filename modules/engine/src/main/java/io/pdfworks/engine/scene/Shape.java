package io.pdfworks.engine.scene;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.geometry.Contour;

/**
 * A path that is filled, stroked or made a clip.
 *
 * @param contour in the space of the setting's matrix
 * @param start where in the content the path begins
 */
public record Shape(
    Setting setting,
    Span span,
    Bounds bounds,
    Contour contour,
    int start,
    Rule fill,
    boolean isStroked,
    Rule clip)
    implements Mark {

  /** How the inside is told from the outside, if it is. */
  public enum Rule {
    NONE,
    NONZERO,
    EVEN_ODD
  }

  public boolean isFilled() {
    return fill != Rule.NONE;
  }

  public boolean isClip() {
    return clip != Rule.NONE;
  }
}
