package io.pdfworks.engine;

import org.jspecify.annotations.Nullable;

/** What only the place where the engine runs can do for it. */
public interface Host {
  /**
   * A file that ships with PDFWorks but outside the engine, such as {@code fonts/NotoSans.ttf}. A
   * browser that has not fetched it yet ends the run, fetches it and runs again. All runs share the
   * array, so none may change it.
   */
  byte[] resource(String name);

  default Renderer renderer() {
    throw new UnsupportedOperationException("This host draws no pages");
  }

  /** False for a tool that its operator has switched off. */
  default boolean offers(String tool) {
    return true;
  }

  /** Null where this host has none of the kind. */
  default <T extends Facility> @Nullable T facility(Class<T> kind) {
    return null;
  }

  default Examiner examiner() {
    throw new UnsupportedOperationException("This host gives no second opinion");
  }
}
