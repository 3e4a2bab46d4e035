package io.pdfworks.engine.tools.office;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.options.Paper;
import io.pdfworks.engine.structure.XmlText;
import java.util.List;

/** An OpenDocument file as one piece of XML, with one char for each byte of UTF-8. */
final class FlatOdf {
  static final int MARGIN = 42;

  private static final String NAMESPACE = "urn:oasis:names:tc:opendocument:xmlns:";
  private static final int TAB_COLUMNS = 8;

  private final StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");

  /** The kind is {@code text} or {@code spreadsheet}. */
  FlatOdf(String kind) {
    add("<office:document xmlns:fo='" + NAMESPACE + "xsl-fo-compatible:1.0'");
    for (String prefix : List.of("office", "style", "text", "table")) {
      add(" xmlns:" + prefix + "='" + NAMESPACE + prefix + ":1.0'");
    }
    add(" office:version='1.2' office:mimetype=\"application/vnd.oasis.opendocument." + kind);
    add("\">");
  }

  static int widthWithinMargins(Paper paper, boolean isLandscape) {
    return (int) (isLandscape ? paper.height() : paper.width()) - 2 * MARGIN;
  }

  /** Names the layout {@code page}. It belongs among the automatic styles. */
  void addPageLayout(Paper paper, boolean isLandscape) {
    add("<style:page-layout style:name='page'><style:page-layout-properties");
    add(" fo:page-width='" + Math.round(isLandscape ? paper.height() : paper.width()) + "pt'");
    add(" fo:page-height='" + Math.round(isLandscape ? paper.width() : paper.height()) + "pt'");
    add(" style:print-orientation='" + (isLandscape ? "landscape" : "portrait") + "'");
    add(" fo:margin='" + MARGIN + "pt'/></style:page-layout>");
  }

  void add(String markup) {
    xml.append(markup);
  }

  /** Keeps the line's spaces, turns its tabs into more, and leaves out what XML cannot hold. */
  void addLine(String line) {
    StringBuilder word = new StringBuilder();
    int column = 0;
    int spaces = 0;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      int width = c == '\t' ? TAB_COLUMNS - column % TAB_COLUMNS : 1;
      if (c == '\t' || c == ' ') {
        spaces += width;
      } else if (c > ' ' && c < '\ufffe') {
        if (spaces == 1 && !word.isEmpty()) {
          word.append(' ');
        } else if (spaces > 0) {
          add(XmlText.escape(word.toString()) + "<text:s text:c='" + spaces + "'/>");
          word.setLength(0);
        }
        spaces = 0;
        word.append(c);
      }
      column += width;
    }
    add(XmlText.escape(word.toString()));
  }

  static String[] linesOf(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
  }

  /** In columns of a fixed-width font, where Chinese, Japanese and Korean take two. */
  static int widthOf(String line) {
    int width = 0;
    for (int place = 0; place < line.length(); place++) {
      char c = line.charAt(place);
      boolean isWide = (c >= '\u2e80' && c <= '\ud7a3') || (c >= '\uff01' && c <= '\uff60');
      width += c == '\t' ? TAB_COLUMNS - width % TAB_COLUMNS : isWide ? 2 : 1;
    }
    return width;
  }

  byte[] finish() {
    add("</office:document>");
    return xml.toString().getBytes(ISO_8859_1);
  }
}
