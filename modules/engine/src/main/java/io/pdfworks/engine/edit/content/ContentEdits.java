package io.pdfworks.engine.edit.content;

import io.pdfworks.engine.edit.EditType;
import java.util.List;

/** The edits that rewrite a page's own content. */
public final class ContentEdits {
  public static final List<EditType> ALL =
      List.of(
          ChangeText.TYPE,
          ReplaceText.TYPE,
          ImageEdits.MOVE,
          ImageEdits.REPLACE,
          ImageEdits.DELETE);

  private ContentEdits() {}
}
