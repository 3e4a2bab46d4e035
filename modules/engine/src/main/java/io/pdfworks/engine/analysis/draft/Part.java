package io.pdfworks.engine.analysis.draft;

import io.pdfworks.engine.prose.Box;
import java.util.List;

/** One of the things that follow each other down a drafted page. */
public sealed interface Part permits Passage, Tabulation, Figure {
  Box box();

  /** The parts must be at least one. */
  static Box around(List<? extends Part> parts) {
    return parts.stream().map(Part::box).reduce(Box::union).orElseThrow();
  }
}
