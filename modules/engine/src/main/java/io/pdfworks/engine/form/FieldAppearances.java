package io.pdfworks.engine.form;

import io.pdfworks.engine.edit.Desk;

/** Makes a form look the same to a reader that draws no fields itself. */
public final class FieldAppearances {
  private FieldAppearances() {}

  /** Draws each widget that has no appearance, or a stale one under /NeedAppearances. */
  public static void complete(Desk desk) {
    DeskForm.of(desk).complete();
  }
}
