package io.pdfworks.engine.form.fields;

import io.pdfworks.engine.structure.XmlTags;
import io.pdfworks.engine.structure.XmlText;

/** The words of a rich text value, which is XHTML. */
final class RichValue {
  private RichValue() {}

  /** With a line for each paragraph. */
  static String plain(String xml) {
    StringBuilder text = new StringBuilder();
    XmlTags tags = new XmlTags(xml);
    int from = -1;
    for (XmlTags.Tag tag = tags.next(); tag != null; tag = tags.next()) {
      if (from >= 0) {
        text.append(XmlText.withoutEntities(xml.substring(from, tag.start()).replace("\n", "")));
      }
      if (tag.closes() && (tag.name().equals("p") || tag.name().equals("br"))) {
        text.append('\n');
      }
      from = tag.end();
    }
    return Stored.withPlainBreaks(text.toString()).trim();
  }
}
