package io.pdfworks.engine.structure;

import io.pdfworks.engine.cos.Utf8;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Where a packet's properties lie. Each is named with its schema's customary prefix, whichever the
 * packet chose. Those inside another property, such as the title of a placed picture, do not count.
 */
final class XmpIndex {
  /** No two have the same address. */
  static final Map<String, String> NAMESPACES =
      Map.of(
          "rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
          "dc", "http://purl.org/dc/elements/1.1/",
          "xmp", "http://ns.adobe.com/xap/1.0/",
          "pdf", "http://ns.adobe.com/pdf/1.3/",
          "pdfx", "http://ns.adobe.com/pdfx/1.3/",
          "pdfaid", "http://www.aiim.org/pdfa/ns/id/",
          "pdfuaid", "http://www.aiim.org/pdfua/ns/id/",
          "pdfxid", "http://www.npes.org/pdfx/ns/id/");

  private static final String DECLARATION = "xmlns:";

  record Span(int start, int end) {}

  /**
   * @param values the one value, or the items of a list; none for an empty element
   */
  record Property(String name, Span whole, List<Span> values) {}

  private final String packet;
  private final List<Property> properties = new ArrayList<>();
  private final Map<String, String> customaryPrefixes = new HashMap<>(Map.of("xap", "xmp"));

  XmpIndex(String packet) {
    this.packet = packet;
    XmlTags tags = new XmlTags(packet);
    boolean inRdf = false;
    for (XmlTags.Tag tag = tags.next(); tag != null; tag = tags.next()) {
      noteNamespaces(tag);
      switch (customary(tag.name())) {
        case "rdf:RDF" -> inRdf = !tag.closes();
        case "rdf:Description" -> tag.attributes().forEach(this::addAttribute);
        default -> {
          if (inRdf && tag.opens()) {
            addElement(tag, tags);
          }
        }
      }
    }
  }

  /** In the packet's order. A careless writer may give one several times. */
  List<Property> named(String name) {
    return properties.stream().filter(property -> property.name().equals(name)).toList();
  }

  private void addAttribute(XmlTags.Attribute attribute) {
    properties.add(
        new Property(
            customary(attribute.name()),
            new Span(attribute.start(), attribute.end()),
            List.of(valueOf(attribute))));
  }

  /** Its values are the contents of the innermost elements. */
  private void addElement(XmlTags.Tag first, XmlTags tags) {
    List<Span> values = new ArrayList<>();
    XmlTags.Tag last = first;
    for (int depth = first.closes() ? 0 : 1; depth > 0; ) {
      XmlTags.Tag tag = tags.next();
      if (tag == null) {
        return;
      }
      if (!tag.opens() && !last.closes()) {
        boolean isDefault = packet.substring(last.start(), last.end()).contains("x-default");
        values.add(isDefault ? 0 : values.size(), new Span(last.end(), tag.start()));
      }
      depth += (tag.opens() ? 1 : 0) - (tag.closes() ? 1 : 0);
      last = tag;
    }
    properties.add(
        new Property(customary(first.name()), new Span(first.start(), last.end()), values));
  }

  private void noteNamespaces(XmlTags.Tag tag) {
    for (XmlTags.Attribute attribute : tag.attributes()) {
      if (attribute.name().startsWith(DECLARATION)) {
        Span value = valueOf(attribute);
        String address = packet.substring(value.start(), value.end());
        NAMESPACES.forEach((prefix, known) -> {
          if (known.equals(address)) {
            customaryPrefixes.put(attribute.name().substring(DECLARATION.length()), prefix);
          }
        });
      }
    }
  }

  private String customary(String name) {
    String prefix = name.substring(0, Math.max(0, name.indexOf(':')));
    return Utf8.decodeOrKeep(
        customaryPrefixes.getOrDefault(prefix, prefix) + name.substring(prefix.length()));
  }

  private static Span valueOf(XmlTags.Attribute attribute) {
    return new Span(attribute.valueStart(), attribute.end() - 1);
  }
}
