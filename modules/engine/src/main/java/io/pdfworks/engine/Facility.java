package io.pdfworks.engine;

import java.util.Map;
import java.util.Optional;

/**
 * Something that only a server can do for a tool, such as recognizing text. The engine declares
 * each kind in its package {@code facilities}, and gets one from its {@link Host}.
 */
public interface Facility {
  /** What {@code GET /v1/capabilities} calls it. */
  String name();

  /**
   * The cause and the remedy, where it cannot be used. This is asked often, so it must be cheap.
   */
  default Optional<String> whyUnavailable() {
    return Optional.empty();
  }

  /** What anyone may know of it, such as its languages: strings, numbers, and lists of those. */
  default Map<String, Object> facts() {
    return Map.of();
  }
}
