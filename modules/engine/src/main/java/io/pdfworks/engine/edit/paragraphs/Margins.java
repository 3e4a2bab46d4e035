package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.geometry.Bounds;

/**
 * The edges between which a paragraph is set, and how.
 *
 * @param indent of the first line, from the edge at which reading starts; negative if it hangs
 */
public record Margins(Alignment alignment, double left, double right, double indent) {
  public enum Alignment {
    LEFT,
    CENTER,
    RIGHT,
    JUSTIFY
  }

  public double roomOn(int line) {
    return right - left - (line == 0 ? indent : 0);
  }

  public Margins movedBy(double distance) {
    return new Margins(alignment, left + distance, right + distance, indent);
  }

  public Margins within(Bounds box, boolean rightToLeft) {
    double hang = Math.max(0, -indent);
    return rightToLeft
        ? new Margins(alignment, box.left(), box.right() - hang, indent)
        : new Margins(alignment, box.left() + hang, box.right(), indent);
  }
}
