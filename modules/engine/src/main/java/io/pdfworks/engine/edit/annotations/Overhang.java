package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.Desk;
import io.pdfworks.engine.edit.Leaf;
import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Warnings;
import io.pdfworks.engine.structure.PageFrame;

/** Free text grows to hold its words, and may grow off its page. */
final class Overhang {
  /** In points: the padding, which has no letters in it. */
  private static final double HARMLESS = 2;

  private Overhang() {}

  static void warnOf(Desk desk, Leaf leaf, Annotation annotation) {
    PageFrame frame = leaf.frame();
    Bounds seen = annotation.seen(frame).toArea().transformed(frame.toDisplay()).bounds();
    Bounds page = new Bounds(0, 0, frame.width(), frame.height()).grown(HARMLESS);
    boolean isWithin =
        page.contains(seen.left(), seen.bottom()) && page.contains(seen.right(), seen.top());
    if (annotation.is("FreeText") && !isWithin) {
      desk.supplies()
          .warnings()
          .add(
              Warnings.Code.CONTENT_HIDDEN,
              "Free text runs off page "
                  + leaf.number()
                  + ". Move it, or make its box wider or its letters smaller.");
    }
  }
}
