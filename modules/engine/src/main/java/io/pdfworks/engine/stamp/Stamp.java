package io.pdfworks.engine.stamp;

import io.pdfworks.engine.write.LazyObject;
import java.util.function.Supplier;
import org.apache.pdfbox.cos.COSObject;

/**
 * A form XObject in the space of a page as displayed. Pages that look alike may share one.
 *
 * @param kind what screen readers are told that it is
 */
public record Stamp(COSObject form, Kind kind) {
  /** The subtypes of a pagination artifact. */
  public enum Kind {
    WATERMARK("Watermark"),
    HEADER("Header"),
    FOOTER("Footer"),
    /** From PDF 2.0 on. */
    PAGE_NUMBER("PageNum"),
    /** From PDF 2.0 on. */
    BATES("Bates"),
    /** No artifact, but something to be read. */
    CONTENT("");

    private final String subtype;

    Kind(String subtype) {
      this.subtype = subtype;
    }

    String mark(String operators) {
      return this == CONTENT
          ? operators
          : Operators.marked("/Artifact<</Type/Pagination/Subtype/" + subtype + ">>", operators);
    }
  }

  /** It is drawn when its turn comes to be written, so that memory holds one at a time. */
  public static Stamp lazy(Kind kind, Supplier<Drawing> drawing) {
    return new Stamp(new LazyObject(() -> drawing.get().toForm()), kind);
  }
}
