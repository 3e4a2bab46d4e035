package io.pdfworks.engine.tools.reading;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools that read what a file says. */
public final class ReadingTools {
  public static final List<Tool> ALL = List.of(new Compare(), new PdfToText());

  private ReadingTools() {}
}
