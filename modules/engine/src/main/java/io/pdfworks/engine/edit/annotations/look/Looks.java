package io.pdfworks.engine.edit.annotations.look;

import io.pdfworks.engine.edit.Desk;

/** Draws new annotations, changed ones, and those that came without an appearance. */
public final class Looks {
  private Looks() {}

  /**
   * Replaces its appearance, and fits its rectangle to the new one.
   *
   * @param param what to blame for a character that no font has
   * @return false, with nothing changed, where its dictionary says nothing to draw
   */
  public static boolean redraw(Desk desk, Annotation annotation, String param) {
    Look look =
        switch (annotation.subtype()) {
          case "Highlight", "Underline", "StrikeOut", "Squiggly", "Redact" ->
              TextMarks.draw(annotation);
          case "Square", "Circle" -> Shapes.boxed(annotation);
          case "Polygon" -> Shapes.polygon(annotation);
          case "Ink" -> Lines.ink(annotation);
          case "PolyLine" -> Lines.polyline(annotation);
          case "Line" -> Lines.line(annotation, desk.typesetter(), param);
          case "Text", "FileAttachment", "Sound", "Caret" -> Icons.draw(annotation);
          case "Stamp" -> RubberStamp.draw(annotation, desk.typesetter(), param);
          case "FreeText" -> FreeText.draw(annotation, desk, param);
          default -> null;
        };
    if (look == null || look.drawing().size().shorterSide() <= 0) {
      return false;
    }
    look.giveTo(annotation);
    Claimed.allowFor(desk, annotation);
    return true;
  }

  /** Gives an appearance to one that has none, as a viewer would make it up. */
  public static void complete(Desk desk, Annotation annotation, String param) {
    if (!annotation.hasAppearance()) {
      Icons.giveUsualSize(annotation);
      redraw(desk, annotation, param);
    }
  }
}
