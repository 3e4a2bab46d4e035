package io.pdfworks.engine.edit.retyping;

import io.pdfworks.engine.font.reading.Looks;
import io.pdfworks.engine.text.Font;

/** Matches a file's font with one of ours. */
public final class Resemblance {
  private Resemblance() {}

  public static Font nearestTo(Looks looks) {
    Font.Kind unlessMono = looks.isSerif() ? Font.Kind.SERIF : Font.Kind.SANS;
    return new Font(looks.isMono() ? Font.Kind.MONO : unlessMono, looks.isBold(), looks.isItalic());
  }
}
