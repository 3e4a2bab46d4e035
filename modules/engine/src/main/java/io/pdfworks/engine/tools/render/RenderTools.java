package io.pdfworks.engine.tools.render;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class RenderTools {
  public static final List<Tool> ALL = List.of(new PdfToImages());

  private RenderTools() {}
}
