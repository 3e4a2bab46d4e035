package io.pdfworks.engine.tools.sanitize;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class SanitizeTools {
  public static final List<Tool> ALL = List.of(new Sanitize());

  private SanitizeTools() {}
}
