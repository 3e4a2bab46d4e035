package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.EditType;
import java.util.List;
import java.util.stream.Stream;

/** The edits that work on annotations. */
public final class AnnotationEdits {
  public static final List<EditType> ALL =
      Stream.of(
              MarkEdits.ALL,
              WordEdits.ALL,
              ShapeEdits.ALL,
              List.of(Links.TYPE, Change.TYPE, Deletions.TYPE))
          .flatMap(List::stream)
          .toList();

  private AnnotationEdits() {}
}
