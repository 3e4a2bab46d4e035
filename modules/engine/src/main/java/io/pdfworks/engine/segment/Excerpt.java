package io.pdfworks.engine.segment;

import io.pdfworks.engine.markdown.Plain;
import java.util.List;

/**
 * A segment before it has a language and tags.
 *
 * @param path the headings above it, the outermost first
 * @param lacksHeader whether it goes on with a table whose header had no room
 */
public record Excerpt(int page, int pageEnd, List<String> path, String body, boolean lacksHeader) {
  /** Its headings and its text, without Markdown. */
  public String words() {
    return String.join("\n", path) + "\n" + Plain.of(body);
  }
}
