package io.pdfworks.engine.tools.editing;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The editor's tools that need no options of their own. */
public final class EditingTools {
  public static final List<Tool> ALL =
      List.of(
          ApplyEdits.of(
              "edit",
              "Edit PDF",
              "edited",
              "Correct text in place, find and replace, and add or move pictures and shapes."),
          ApplyEdits.of(
              "annotate",
              "Annotate PDF",
              "annotated",
              "Highlight, comment, draw and stamp, in a way that other readers can edit."),
          ApplyEdits.of(
              "sign", "Sign PDF", "signed", "Add your signature, your initials and the date."));

  private EditingTools() {}
}
