package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.Document;

/** Says that a stamp is smaller than was asked for. */
final class Shrinking {
  /** Two programs' A4 differ by a fraction of a point, which is not worth a word. */
  private static final double UNSEEN = 0.995;

  private Shrinking() {}

  static void warnIfSeen(double factor, Document document, Warnings warnings) {
    if (factor < UNSEEN) {
      warnings.add(
          Warnings.Code.STAMP_SHRUNK,
          "The stamp was made smaller on the pages of "
              + document.quotedName()
              + " where it would not fit. Shorten it, or choose a smaller size or margin.");
    }
  }
}
