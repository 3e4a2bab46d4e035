package io.pdfworks.engine.layout;

import io.pdfworks.engine.content.OpenState;
import io.pdfworks.engine.cos.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * The operators that keep a page's content from undoing, or spilling into, what stands round it.
 */
record Fence(String before, String after) {
  /** Content that cannot be decoded is taken to be in order. */
  static Fence around(@Nullable Bytes content) {
    if (content == null) {
      return new Fence("", "\n");
    }
    OpenState open = OpenState.of(content);
    return new Fence("q\n".repeat(open.missingSaves()), open.closing());
  }

  boolean isNeedless() {
    return before.isEmpty() && after.equals("\n");
  }
}
