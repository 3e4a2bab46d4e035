package io.pdfworks.engine.tools.redaction;

import io.pdfworks.engine.redact.Step;
import io.pdfworks.engine.tools.Tool;
import java.util.EnumSet;
import java.util.List;

/** The tools that remove secrets, or find those that were left. */
public final class RedactionTools {
  public static final List<Tool> ALL =
      List.of(new Redact(EnumSet.allOf(Step.class)), new CheckRedaction());

  private RedactionTools() {}
}
