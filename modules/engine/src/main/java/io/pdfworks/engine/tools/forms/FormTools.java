package io.pdfworks.engine.tools.forms;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools for forms. */
public final class FormTools {
  public static final List<Tool> ALL =
      List.of(new FillForm(), new CreateForm(), new ExportFormData());

  static final String CATEGORY = "edit";

  private FormTools() {}
}
