package io.pdfworks.converters.ooxml;

import io.pdfworks.engine.prose.Paragraph;

public final class Bullets {
  private Bullets() {}

  /** A symbol font's private character would show as a box in any other font. */
  public static String of(Paragraph item) {
    String marker = Ooxml.text(item.marker().strip());
    boolean isUsable =
        !marker.isEmpty()
            && marker
                .codePoints()
                .noneMatch(c -> c == 0xfffd || Character.getType(c) == Character.PRIVATE_USE);
    return isUsable ? marker : "•";
  }
}
