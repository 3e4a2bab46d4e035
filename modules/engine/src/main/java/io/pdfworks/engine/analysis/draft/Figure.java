package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Picture;

/**
 * @param likeness equal for the figures that show the same
 */
public record Figure(Picture picture, Object likeness) implements Part {
  @Override
  public Box box() {
    return picture.box();
  }
}
