package io.pdfworks.engine.tools.web;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** This package's entries in the catalogue. */
public final class WebTools {
  public static final List<Tool> ALL = List.of(new HtmlToPdf(), new PdfToHtml());

  private WebTools() {}
}
