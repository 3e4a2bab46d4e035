package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.view.Ink;
import java.util.List;

/**
 * Marks that make one picture.
 *
 * @param isBackdrop whether the page's text is printed over it
 */
public record Sighting(List<Ink> inks, Box box, List<Legend> labels, boolean isBackdrop) {
  static Sighting of(Ink image, boolean isBackdrop) {
    return new Sighting(List.of(image), image.box(), List.of(), isBackdrop);
  }
}
