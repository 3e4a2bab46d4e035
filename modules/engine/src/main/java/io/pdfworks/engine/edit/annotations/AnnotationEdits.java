package io.pdfworks.engine.edit.annotations;

import io.pdfworks.engine.edit.EditType;
import java.util.List;

/** The edits that work on annotations. */
public final class AnnotationEdits {
  public static final List<EditType> ALL = List.of();

  private AnnotationEdits() {}
}
