package io.pdfworks.engine.transcript;

import io.pdfworks.engine.geometry.Bounds;
import org.apache.pdfbox.cos.COSDictionary;

/**
 * Something that a page shows beside its content: a field's value, or an annotation.
 *
 * @param name a field's full name, or an annotation's subtype
 * @param box in user space
 */
public record Entry(Kind kind, String name, String text, Bounds box, COSDictionary annotation) {
  public enum Kind {
    FIELD,
    /** A check box or radio button that is on. Its text is the name of that state. */
    TICK,
    FREE_TEXT,
    /** Any other annotation that is drawn. Its text is its comment, or a link's address. */
    MARKUP
  }

  public boolean isField() {
    return kind == Kind.FIELD || kind == Kind.TICK;
  }
}
