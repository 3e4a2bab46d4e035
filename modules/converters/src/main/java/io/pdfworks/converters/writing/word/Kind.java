package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Paragraph;
import java.util.List;

/** The paragraph styles. Word knows all but the table's by these names, in every language. */
enum Kind {
  NORMAL("Normal", "Normal"),
  HEADING_1("Heading1", "heading 1"),
  HEADING_2("Heading2", "heading 2"),
  HEADING_3("Heading3", "heading 3"),
  HEADING_4("Heading4", "heading 4"),
  HEADING_5("Heading5", "heading 5"),
  HEADING_6("Heading6", "heading 6"),
  LIST("ListParagraph", "List Paragraph"),
  CAPTION("Caption", "caption"),
  QUOTE("Quote", "Quote"),
  CODE("HTMLPreformatted", "HTML Preformatted"),
  FOOTNOTE("FootnoteText", "footnote text"),
  HEADER("Header", "header"),
  FOOTER("Footer", "footer"),
  CELL("TableText", "Table Text");

  private static final List<Kind> HEADINGS =
      List.of(HEADING_1, HEADING_2, HEADING_3, HEADING_4, HEADING_5, HEADING_6);

  private final String id;
  private final String title;

  Kind(String id, String title) {
    this.id = id;
    this.title = title;
  }

  static Kind of(Paragraph paragraph) {
    return switch (paragraph.role()) {
      case BODY -> NORMAL;
      case HEADING -> HEADINGS.get(Math.clamp(paragraph.level(), 1, HEADINGS.size()) - 1);
      case BULLETED, NUMBERED -> LIST;
      case CAPTION -> CAPTION;
      case QUOTE -> QUOTE;
      case CODE -> CODE;
      case FOOTNOTE -> FOOTNOTE;
    };
  }

  String id() {
    return id;
  }

  String title() {
    return title;
  }

  /** From 1, or 0 for what is no heading. */
  int headingLevel() {
    return HEADINGS.indexOf(this) + 1;
  }
}
