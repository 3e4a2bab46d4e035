package io.pdfworks.engine.tools.images;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class ImageTools {
  public static final List<Tool> ALL = List.of(new ImagesToPdf(), new ExtractImages());

  private ImageTools() {}
}
