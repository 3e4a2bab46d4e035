package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.annotations.look.Annotation;
import io.pdfworks.engine.edit.annotations.look.RubberStamp;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;

/** What can be listed and changed of an annotation, beside its place and its text. */
enum Trait {
  COLOR,
  FILL,
  OPACITY,
  LINE_WIDTH,
  FONT_SIZE,
  TARGET;

  static Set<Trait> of(Annotation annotation) {
    return switch (annotation.subtype()) {
      case "Highlight",
          "Underline",
          "StrikeOut",
          "Squiggly",
          "Text",
          "Caret",
          "FileAttachment",
          "Sound" ->
          Set.of(COLOR, OPACITY);
      case "Ink", "Line", "PolyLine" -> Set.of(COLOR, OPACITY, LINE_WIDTH);
      case "Square", "Circle", "Polygon" -> Set.of(COLOR, FILL, OPACITY, LINE_WIDTH);
      case "FreeText" -> Set.of(COLOR, FILL, OPACITY, LINE_WIDTH, FONT_SIZE);
      case "Stamp" ->
          RubberStamp.isWords(annotation) || !annotation.hasAppearance()
              ? Set.of(COLOR, OPACITY)
              : Set.of(OPACITY);
      case "Link" -> Set.of(TARGET);
      default -> Set.of();
    };
  }

  /** The key of its fill. Free text keeps that where the others keep their colour. */
  static COSName fillKey(Annotation annotation) {
    return annotation.is("FreeText") ? COSName.C : COSName.IC;
  }
}
