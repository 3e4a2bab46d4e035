package io.pdfworks.engine.compare;

import java.util.List;

/**
 * Something on a page that is compared as a whole.
 *
 * @param identity equal for two that are the same, wherever they lie
 */
record Item(Change.Subject subject, String name, String text, long identity, Place place) {
  Change.Side side() {
    return new Change.Side(text, List.of(place));
  }
}
