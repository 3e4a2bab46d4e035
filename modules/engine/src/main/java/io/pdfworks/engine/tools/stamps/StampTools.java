package io.pdfworks.engine.tools.stamps;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class StampTools {
  public static final List<Tool> ALL =
      List.of(new Watermark(), new PageNumbers(), new HeaderFooter(), new Bates());

  private StampTools() {}
}
