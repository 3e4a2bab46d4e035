package io.pdfworks.engine.structure;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.read.SourceStream;
import io.pdfworks.engine.run.Moment;
import io.pdfworks.engine.run.Wording;
import io.pdfworks.engine.structure.XmpIndex.Property;
import io.pdfworks.engine.structure.XmpIndex.Span;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * A document's XMP packet, changed in place as text so that all else in it stays byte for byte.
 * Properties go by their customary prefixes: {@code dc:title}.
 */
public final class Xmp {
  private static final String END_OF_DESCRIPTIONS = "</rdf:RDF>";
  private static final int LONGEST_CLAIM = 200;

  /** The kinds of list that the schemas prescribe. */
  private static final Map<String, String> LISTS =
      Map.of(
          "dc:title", "Alt",
          "dc:description", "Alt",
          "dc:creator", "Seq",
          "dc:subject", "Bag",
          "dc:language", "Bag");

  /** One char for each byte. */
  private final String packet;

  private @Nullable XmpIndex index;

  private Xmp(String packet) {
    this.packet = packet;
  }

  /** Null if there is no packet, or none in UTF-8. */
  public static @Nullable Xmp of(COSDictionary catalog) {
    COSBase metadata = catalog.getDictionaryObject(COSName.METADATA);
    if (metadata instanceof Packet written) {
      return written.xmp;
    }
    Bytes data =
        switch (metadata) {
          case SourceStream stream -> Filters.decode(stream);
          case COSStream copy -> Filters.tryDecode(copy);
          case null, default -> null;
        };
    if (data == null) {
      return null;
    }
    String packet = new String(data.array(), 0, data.size(), ISO_8859_1);
    return packet.contains(END_OF_DESCRIPTIONS) ? new Xmp(packet) : null;
  }

  public static Xmp empty() {
    return new Xmp(
        "<?xpacket begin=\"\u00ef\u00bb\u00bf\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n"
            + "<x:xmpmeta xmlns:x=\"adobe:ns:meta/\"><rdf:RDF"
            + declaration("rdf")
            + ">"
            + END_OF_DESCRIPTIONS
            + "</x:xmpmeta>\n<?xpacket end=\"w\"?>");
  }

  List<String> conformance() {
    List<String> claims = new ArrayList<>();
    if (!firstOf("pdfaid:part").isEmpty()) {
      String level = firstOf("pdfaid:conformance").toLowerCase(Locale.ROOT);
      claims.add("PDF/A-" + firstOf("pdfaid:part") + level);
    }
    if (!firstOf("pdfuaid:part").isEmpty()) {
      claims.add("PDF/UA-" + firstOf("pdfuaid:part"));
    }
    if (!firstOf("pdfxid:GTS_PDFXVersion").isEmpty()) {
      claims.add(firstOf("pdfxid:GTS_PDFXVersion"));
    }
    return claims.stream().map(claim -> Wording.shortened(claim, LONGEST_CLAIM)).toList();
  }

  /**
   * A simple value alone, or the items of a list. Of several languages, the default comes first.
   */
  public List<String> valuesOf(String property) {
    List<Property> found = find(property);
    return found.isEmpty()
        ? List.of()
        : found.get(0).values().stream()
            .map(span -> XmlText.unescape(packet.substring(span.start(), span.end())))
            .filter(value -> !value.isEmpty())
            .toList();
  }

  /** Empty if there is none. */
  public String firstOf(String property) {
    return valuesOf(property).stream().findFirst().orElse("");
  }

  /** Replaces the property; no values remove it. They must hold only what XML can. */
  public Xmp with(String property, List<String> values) {
    Xmp rest = without(property);
    int end = rest.packet.lastIndexOf(END_OF_DESCRIPTIONS);
    if (values.isEmpty() || end < 0) {
      return rest;
    }
    String name = XmlText.escape(property);
    return rest.replacing(
        new Span(end, end),
        "<rdf:Description rdf:about=\""
            + XmlText.escape(firstOf("rdf:about"))
            + "\""
            + declaration(property.substring(0, property.indexOf(':')))
            + "><"
            + name
            + ">"
            + content(LISTS.get(property), values)
            + "</"
            + name
            + "></rdf:Description>");
  }

  public Xmp without(String... properties) {
    List<Span> spans = new ArrayList<>();
    for (String property : properties) {
      find(property).forEach(found -> spans.add(found.whole()));
    }
    spans.sort(Comparator.comparingInt(Span::start));
    StringBuilder rest = new StringBuilder();
    int from = 0;
    for (Span span : spans) {
      rest.append(packet, from, span.start());
      from = span.end();
    }
    return spans.isEmpty() ? this : new Xmp(rest + packet.substring(from));
  }

  /** Layout programs store pictures of the pages here. */
  public Xmp withoutThumbnails() {
    return without("xmp:Thumbnails", "xmp:PageInfo");
  }

  public Xmp modifiedAt(Moment now) {
    List<Property> dates = find("xmp:ModifyDate");
    return dates.size() == 1 && dates.get(0).values().size() == 1
        ? replacing(dates.get(0).values().get(0), now.asRfc3339())
        : with("xmp:ModifyDate", List.of(now.asRfc3339()));
  }

  public COSObject toObject() {
    return new COSObject(new Packet(this));
  }

  private List<Property> find(String property) {
    if (index == null) {
      index = new XmpIndex(packet);
    }
    return index.named(property);
  }

  private static String declaration(String prefix) {
    return " xmlns:" + prefix + "=\"" + XmpIndex.NAMESPACES.get(prefix) + "\"";
  }

  private static String content(@Nullable String list, List<String> values) {
    if (list == null) {
      return XmlText.escape(values.get(0));
    }
    String opener = list.equals("Alt") ? "<rdf:li xml:lang=\"x-default\">" : "<rdf:li>";
    return values.stream()
        .map(value -> opener + XmlText.escape(value) + "</rdf:li>")
        .collect(Collectors.joining("", "<rdf:" + list + ">", "</rdf:" + list + ">"));
  }

  private Xmp replacing(Span span, String text) {
    return new Xmp(packet.substring(0, span.start()) + text + packet.substring(span.end()));
  }

  private static final class Packet extends COSStream {
    private final Xmp xmp;

    Packet(Xmp xmp) {
      this.xmp = xmp;
      setItem(COSName.TYPE, COSName.METADATA);
      setName(COSName.SUBTYPE, "XML");
    }

    @Override
    public InputStream createRawInputStream() {
      return new ByteArrayInputStream(xmp.packet.getBytes(ISO_8859_1));
    }
  }
}
