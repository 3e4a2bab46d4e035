package io.pdfworks.engine.image.frame;

import org.jspecify.annotations.Nullable;

/** Bytes in order, a few at a time. */
public interface Pieces {
  /** Null at the end. The caller may change what it gets. */
  byte @Nullable [] next();
}
