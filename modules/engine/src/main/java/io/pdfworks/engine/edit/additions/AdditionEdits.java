package io.pdfworks.engine.edit.additions;

import io.pdfworks.engine.edit.EditType;
import java.util.List;

/** The edits that draw over a page. */
public final class AdditionEdits {
  public static final List<EditType> ALL =
      List.of(
          AddText.TYPE,
          AddImage.TYPE,
          AddShape.TYPE,
          WhiteOut.TYPE,
          Sign.type("signature"),
          Sign.type("initials"),
          AddDate.TYPE);

  private AdditionEdits() {}
}
