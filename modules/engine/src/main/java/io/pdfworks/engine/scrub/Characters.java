package io.pdfworks.engine.scrub;

import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.XmlText;

/** Reads the character data of XML, which is all that stands between two tags or two quotes. */
final class Characters {
  private static final String CDATA = "<![CDATA[";

  private final String xml;
  private final Reading.Builder into;

  Characters(String xml, Reading.Builder into) {
    this.xml = xml;
    this.into = into;
  }

  void read(int from, int to) {
    for (int at = from; at < to; ) {
      char c = xml.charAt(at);
      String entity = c == '&' ? XmlText.entityAt(xml, at + 1) : "";
      String meaning =
          entity.isEmpty() ? null : entity.equals("nbsp") ? " " : XmlText.meaningOf(entity);
      if (meaning != null) {
        into.add(meaning, at, at + entity.length() + 2);
        at += entity.length() + 2;
      } else if (c == '<' && xml.startsWith(CDATA, at)) {
        at = readVerbatim(at + CDATA.length(), to);
      } else if (c == '<' && (xml.startsWith("<!--", at) || xml.startsWith("<?", at))) {
        at = readAside(at, to);
      } else {
        into.add(c, at, ++at);
      }
    }
  }

  /** Words that cannot lose a part: if they match, all of the stretch goes. */
  void readWhole(String words, int from, int to) {
    into.separate(Query.BARRIER);
    into.add(words, from, to);
    into.separate(Query.BARRIER);
  }

  private int readVerbatim(int from, int to) {
    int end = endOf("]]>", from, to);
    for (int at = from; at < end; at++) {
      into.add(xml.charAt(at), at, at + 1);
    }
    return end + "]]>".length();
  }

  private int readAside(int from, int to) {
    String closer = xml.startsWith("<?", from) ? "?>" : "-->";
    int end = Math.min(to, endOf(closer, from, to) + closer.length());
    if (!xml.startsWith("<?xpacket ", from) && !xml.startsWith("<?xml ", from)) {
      readWhole(xml.substring(from, end), from, end);
    }
    return end;
  }

  private int endOf(String closer, int from, int to) {
    int found = xml.indexOf(closer, from);
    return found < 0 ? to : Math.min(found, to);
  }
}
