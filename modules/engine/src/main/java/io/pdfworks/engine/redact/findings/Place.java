package io.pdfworks.engine.redact.findings;

import java.util.Locale;

/** Where text can stand in a file. Clients match on the names, so none is ever renamed. */
public enum Place {
  PAGE_TEXT("Text on the pages, seen or not"),
  IMAGES("Image data under the boxes"),
  DRAWINGS("Drawn lines and shapes under the boxes"),
  BOXES("The painted boxes"),
  UNPLACED_TEXT("Text in content that no page shows"),
  CONTENT_NOTES("Comments and notes inside content"),
  ANNOTATIONS("Notes, stamps and other annotations"),
  LINKS("Links"),
  FIELDS("Form fields"),
  METADATA("Document properties"),
  XMP("XMP metadata"),
  BOOKMARKS("Bookmarks"),
  TAGS("Alternative and replacement text"),
  DESTINATIONS("Destination names"),
  PAGE_LABELS("Page labels"),
  OTHER_STRINGS("Every other text string, used or not"),
  XFA("XFA form data"),
  SCRIPTS("Scripts"),
  THUMBNAILS("Thumbnails"),
  EDITOR_DATA("Data left by editing programs"),
  ATTACHMENTS("Attachments"),
  UNUSED_RESOURCES("Unused resources"),
  FONTS("Letters that only the removed text used"),
  EARLIER_REVISIONS("Earlier revisions");

  private final String description;

  Place(String description) {
    this.description = description;
  }

  public String description() {
    return description;
  }

  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
