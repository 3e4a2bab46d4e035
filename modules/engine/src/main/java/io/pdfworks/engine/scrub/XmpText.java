package io.pdfworks.engine.scrub;

import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.XmlTags;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads an XMP packet's values, and the names of the properties that somebody made up. Its dates
 * and its pictures are read apart. A name, a date or a picture goes with its whole property.
 */
final class XmpText {
  private static final Pattern DATE =
      Pattern.compile("[0-9]{4}(?:-[0-9]{2})?(?:-[0-9]{2})?(?:T[-+:.Z0-9]+)?");
  private static final Set<String> DATED =
      Vocabulary.words(
          "CreateDate ModifyDate MetadataDate CreationDate ModDate when lastModifyDate DateCreated DateTimeOriginal");
  private static final Set<String> PICTURES = Vocabulary.words("Thumbnails PageInfo");

  /** Claims to meet a standard, and what PDF/A wants said of every other schema. */
  private static final Set<String> CLAIMS =
      Vocabulary.words(
          "part conformance amd rev corr PDFVersion Trapped GTS_PDFXVersion GTS_PDFXConformance GTS_PDFVTVersion");

  private static final Set<String> DECLARATIONS =
      Vocabulary.words(
          "rdf:parseType pdfaProperty:valueType pdfaProperty:category pdfaField:valueType");
  private static final Pattern CLAIM =
      Pattern.compile("[0-9.:]{1,6}|[A-Za-z]|PDF/[XV][-:0-9A-Za-z]{1,10}|True|False|Unknown");

  /** Holds a copy of each custom entry of the information dictionary, under its key. */
  private static final String CUSTOM_INFO = "http://ns.adobe.com/pdfx/1.3/";

  private final String xml;
  private final Reading.Builder values;
  private final Reading.Builder dates;
  private final Reading.Builder pictures;
  private final Characters characters;
  private final Map<String, String> namespaces = new HashMap<>();
  private final Deque<Element> open = new ArrayDeque<>();

  /** Whether the schema that PDF/A had described last is a standard one. */
  private boolean describesStandard;

  XmpText(String packet) {
    Reading source = Encodings.ofXml(packet);
    xml = source.text();
    values = source.deeper();
    dates = source.deeper();
    pictures = source.deeper();
    characters = new Characters(xml, values);
    int done = 0;
    for (Element element : Element.in(xml)) {
      readContent(done, element.start());
      readTag(element);
      done = element.tag().end();
    }
    readContent(done, xml.length());
  }

  Reading values() {
    return values.build();
  }

  Reading dates() {
    return dates.build();
  }

  /** Has one character for each property that holds pictures of the pages. */
  Reading pictures() {
    return pictures.build();
  }

  private void readContent(int from, int to) {
    Element property = open.peek();
    if (property == null) {
      readValue("", from, to, from, to);
    } else {
      readValue(property.tag().name(), from, to, property.start(), property.end());
    }
  }

  private void readTag(Element element) {
    XmlTags.Tag tag = element.tag();
    if (!tag.opens()) {
      open.poll();
      return;
    }
    if (!tag.closes()) {
      open.push(element);
    }
    for (XmlTags.Attribute attribute : tag.attributes()) {
      if (attribute.name().startsWith("xmlns:")) {
        namespaces.put(Element.localOf(attribute.name()), Element.valueOf(attribute, xml));
      }
    }
    readName(tag.name(), element.start(), element.end());
    for (XmlTags.Attribute attribute : tag.attributes()) {
      readName(attribute.name(), attribute.start(), attribute.end());
      readValue(
          attribute.name(),
          attribute.valueStart(),
          attribute.end() - 1,
          attribute.start(),
          attribute.end());
    }
  }

  private void readName(String name, int start, int end) {
    String local = Element.localOf(name);
    boolean declares = name.startsWith("xmlns:");
    String prefix = declares ? local : Element.prefixOf(name);
    String namespace = namespaces.get(prefix);
    if (PICTURES.contains(local) || name.endsWith("GImg:image")) {
      pictures.add('*', start, end);
    }
    boolean isMadeUp = namespace != null && !Vocabulary.isNamespace(namespace);
    if (isMadeUp) {
      characters.readWhole(prefix, start, end);
    }
    if (!declares && (isMadeUp || (CUSTOM_INFO.equals(namespace) && !CLAIMS.contains(local)))) {
      // Acrobat spells a space in a key so.
      characters.readWhole(local.replace("\u21820020", " "), start, end);
    }
  }

  private void readValue(String name, int from, int to, int propertyStart, int propertyEnd) {
    String value = xml.substring(from, to).trim();
    if (name.equals("pdfaSchema:namespaceURI")) {
      describesStandard = Vocabulary.isNamespace(value) && !value.equals(CUSTOM_INFO);
    }
    if (DATED.contains(Element.localOf(name)) && DATE.matcher(value).matches()) {
      dates.add(value, propertyStart, propertyEnd);
      dates.separate(Query.BARRIER);
    } else if (!value.isEmpty() && !isSyntax(name, value)) {
      characters.read(from, to);
      values.separate(Query.BARRIER);
    }
  }

  private boolean isSyntax(String name, String value) {
    return switch (name) {
      case "xml:lang" -> Vocabulary.isLanguage(value);
      case "dc:format" -> value.equals("application/pdf");
      case "pdfaSchema:prefix" ->
          value.startsWith("pdf")
              || value.startsWith("xmp")
              || Vocabulary.isNamespace(namespaces.getOrDefault(value, ""));
      case "pdfaProperty:name" -> describesStandard || CLAIMS.contains(value);
      case "pdfaSchema:namespaceURI", "pdfaType:namespaceURI" -> Vocabulary.isNamespace(value);
      default ->
          DECLARATIONS.contains(name)
              || (name.startsWith("xmlns") && Vocabulary.isNamespace(value))
              || (CLAIMS.contains(Element.localOf(name)) && CLAIM.matcher(value).matches());
    };
  }
}
