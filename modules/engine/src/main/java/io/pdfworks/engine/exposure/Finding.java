package io.pdfworks.engine.exposure;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be recovered.
 *
 * @param page from 1, or 0 where it belongs to none of today's pages
 * @param text empty where it is no text, or cannot be read
 * @param mends the regions of its page that a redaction must take to remove it
 */
record Finding(Kind kind, int page, @Nullable Bounds place, String text, List<Bounds> mends) {
  /** Clients match on the names, so none is ever renamed. */
  enum Kind {
    TEXT_UNDER_BOX,
    PIXELS_UNDER_BOX,
    INK_UNDER_BOX,
    UNAPPLIED_MARK,
    EARLIER_REVISION
  }

  @Override
  public String toString() {
    return "Finding[" + kind + ", page " + page + "]";
  }
}
