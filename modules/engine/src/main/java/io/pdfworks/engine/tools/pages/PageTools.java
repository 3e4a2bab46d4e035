package io.pdfworks.engine.tools.pages;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class PageTools {
  public static final List<Tool> ALL =
      List.of(
          new Merge(),
          new Split(),
          new Organize(),
          new ExtractPages(),
          new DeletePages(),
          new Rotate(),
          new RepairPdf(),
          new Inspect());

  private PageTools() {}
}
