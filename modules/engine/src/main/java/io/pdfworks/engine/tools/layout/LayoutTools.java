package io.pdfworks.engine.tools.layout;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class LayoutTools {
  public static final List<Tool> ALL = List.of(new Crop(), new Resize(), new NUp());

  private LayoutTools() {}
}
