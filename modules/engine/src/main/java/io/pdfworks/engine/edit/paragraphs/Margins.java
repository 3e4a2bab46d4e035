package io.pdfworks.engine.edit.paragraphs;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/**
 * The edges between which a paragraph is set, and how.
 *
 * @param indents of the first lines, from the edge at which reading starts; negative if one hangs
 */
public record Margins(Alignment alignment, double left, double right, List<Double> indents) {
  public enum Alignment {
    LEFT,
    CENTER,
    RIGHT,
    JUSTIFY
  }

  public double indentOf(int line) {
    return line < indents.size() ? indents.get(line) : 0;
  }

  public double roomOn(int line) {
    return right - left - indentOf(line);
  }

  public Margins movedBy(double distance) {
    return new Margins(alignment, left + distance, right + distance, indents);
  }

  /** Only the first line keeps its indent. Those of others made room for something else. */
  public Margins within(Bounds box, boolean rightToLeft) {
    double hang = Math.max(0, -indentOf(0));
    return new Margins(
        alignment,
        box.left() + (rightToLeft ? 0 : hang),
        box.right() - (rightToLeft ? hang : 0),
        List.of(indentOf(0)));
  }
}
