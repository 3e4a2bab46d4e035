package io.pdfworks.engine.markdown;

/**
 * A block of Markdown: whole lines, without the last line feed.
 *
 * @param level of a heading, else 0
 * @param lead a heading's plain text, a table's header with its rule, or the line that opens code
 */
public record Piece(Kind kind, int start, int end, int level, String lead) {
  public enum Kind {
    HEADING,
    TEXT,
    ITEM,
    FOOTNOTE,
    TABLE,
    CODE
  }

  /** What closes this code. */
  public String fence() {
    return Lines.fenceOf(lead);
  }
}
