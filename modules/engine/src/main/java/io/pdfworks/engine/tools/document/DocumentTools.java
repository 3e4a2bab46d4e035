package io.pdfworks.engine.tools.document;

import io.pdfworks.engine.tools.Tool;
import java.util.List;

/** The tools of this package, in the catalogue's order. */
public final class DocumentTools {
  public static final List<Tool> ALL =
      List.of(new EditMetadata(), new EditBookmarks(), new EditAttachments());

  private DocumentTools() {}
}
