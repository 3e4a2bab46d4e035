package io.pdfworks.engine.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Steps through the tags of some XML, and says where each lies. It checks nothing. */
public final class XmlTags {
  private static final Map<String, String> SKIPPED =
      Map.of("<!--", "-->", "<![CDATA[", "]]>", "<?", "?>");

  /** It spans from the start of its name to just past its closing quote. */
  public record Attribute(String name, int start, int valueStart, int end) {}

  public record Tag(
      String name, int start, int end, boolean opens, boolean closes, List<Attribute> attributes) {}

  private final String xml;
  private int at;

  public XmlTags(String xml) {
    this.xml = xml;
  }

  /** Null at the end, and where the XML breaks off. */
  public @Nullable Tag next() {
    int start = nextStart();
    if (start < 0) {
      return null;
    }
    boolean isEndTag = xml.startsWith("</", start);
    at = start + (isEndTag ? 2 : 1);
    String name = name();
    List<Attribute> attributes = new ArrayList<>();
    while (at < xml.length() && xml.charAt(at) != '>') {
      int attributeStart = at;
      String attribute = name();
      if (attribute.isEmpty()) {
        at++;
      } else if (skipToQuote()) {
        int valueStart = at + 1;
        at = after(xml.substring(at, valueStart), valueStart);
        attributes.add(new Attribute(attribute, attributeStart, valueStart, at));
      }
    }
    if (at == xml.length()) {
      return null;
    }
    boolean closes = isEndTag || xml.charAt(at - 1) == '/';
    return new Tag(name, start, ++at, !isEndTag, closes, attributes);
  }

  private int nextStart() {
    for (int start = xml.indexOf('<', at); start >= 0; start = xml.indexOf('<', at)) {
      for (String opener : SKIPPED.keySet()) {
        if (xml.startsWith(opener, start)) {
          at = after(SKIPPED.getOrDefault(opener, ">"), start + opener.length());
        }
      }
      if (at <= start) {
        return start;
      }
    }
    return -1;
  }

  private int after(String closer, int from) {
    int found = xml.indexOf(closer, from);
    return found < 0 ? xml.length() : found + closer.length();
  }

  private String name() {
    int start = at;
    while (at < xml.length() && xml.charAt(at) > ' ' && "/>=".indexOf(xml.charAt(at)) < 0) {
      at++;
    }
    return xml.substring(start, at);
  }

  private boolean skipToQuote() {
    while (at < xml.length() && (xml.charAt(at) <= ' ' || xml.charAt(at) == '=')) {
      at++;
    }
    return at < xml.length() && (xml.charAt(at) == '"' || xml.charAt(at) == '\'');
  }
}
