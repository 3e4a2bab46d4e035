package io.pdfworks.engine.form;

import io.pdfworks.engine.edit.EditType;
import java.util.List;

/** The edits that fill and add fields. */
public final class FormEdits {
  public static final List<EditType> ALL = List.of();

  private FormEdits() {}
}
