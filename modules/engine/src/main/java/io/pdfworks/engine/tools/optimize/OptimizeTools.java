package io.pdfworks.engine.tools.optimize;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class OptimizeTools {
  public static final List<Tool> ALL = List.of(new Compress(), new RemoveBlankPages());

  private OptimizeTools() {}
}
