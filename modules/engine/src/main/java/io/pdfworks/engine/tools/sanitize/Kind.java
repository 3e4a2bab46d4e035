package io.pdfworks.engine.tools.sanitize;

import java.util.Locale;

/** What can be hidden in a file. Clients match on the names, so none is ever renamed. */
enum Kind {
  METADATA,
  ATTACHMENTS,
  SCRIPTS,
  COMMENTS,
  FORM_DATA,
  LINKS,
  BOOKMARKS,
  HIDDEN_LAYERS,
  HIDDEN_TEXT,
  THUMBNAILS,
  EDITOR_DATA,
  XFA,
  EARLIER_REVISIONS,
  UNUSED;

  /** The others are often what a reader needs: hidden text is how a scan can be searched. */
  boolean goesByDefault() {
    return this != FORM_DATA && this != LINKS && this != BOOKMARKS && this != HIDDEN_TEXT;
  }

  String wireName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
