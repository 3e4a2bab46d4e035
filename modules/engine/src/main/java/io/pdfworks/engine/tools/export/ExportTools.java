package io.pdfworks.engine.tools.export;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class ExportTools {
  public static final List<Tool> ALL = List.of(new PdfToWord(), new PdfToPowerPoint());

  private ExportTools() {}
}
