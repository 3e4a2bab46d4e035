package io.pdfworks.engine.tools.document;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;

/**
 * An embedded file as the user knows it.
 *
 * @param name safe as a file's name, and unlike the others of its document
 * @param page the page that it is pinned to, from 1; 0 for none
 */
record Attachment(String name, EmbeddedFile file, String description, int page) {
  JsonObject toJson() {
    return Json.object()
        .add("name", name)
        .add("size", file.size())
        .add("mediaType", file.mediaType())
        .add("description", description)
        .add("page", page == 0 ? Json.NULL : Json.value(page));
  }
}
