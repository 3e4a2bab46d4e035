package io.pdfworks.engine.compare;

import io.pdfworks.engine.geometry.Bounds;
import java.util.List;

/**
 * Something on a page that is compared as a whole.
 *
 * @param identity equal for two that are the same, wherever they lie
 */
record Item(Change.Subject subject, String name, String text, long identity, Place place) {
  /** Several of one subject and one page, as one. */
  static Item around(List<Item> parts) {
    Item first = parts.get(0);
    Bounds all = parts.stream().map(part -> part.place.box()).reduce(Bounds.NONE, Bounds::union);
    long identity = parts.stream().mapToLong(Item::identity).sum();
    return new Item(first.subject, "", "", identity, new Place(first.place.page(), all));
  }

  /** Whether it is of the other's kind, and has taken its place. */
  boolean standsFor(Item other) {
    return subject == other.subject
        && name.equals(other.name)
        && (subject == Change.Subject.DRAWING || place.box().meets(other.place.box()));
  }

  boolean isArtwork() {
    return subject == Change.Subject.IMAGE || subject == Change.Subject.DRAWING;
  }

  Change.Side side() {
    return new Change.Side(text, List.of(place));
  }
}
