package io.pdfworks.engine.optimize;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.read.Filters;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Takes the ballast out of a document's XMP. Titles, authors, rights and claims all stay. */
final class XmpPacket {
  private static final List<String> PREVIEWS =
      List.of("xmp:Thumbnails", "xap:Thumbnails", "xmp:PageInfo");

  private static final List<String> HISTORY =
      List.of(
          "xmpMM:History",
          "xmpMM:Pantry",
          "xmpMM:Ingredients",
          "xmpMM:Manifest",
          "xapMM:Manifest",
          "photoshop:DocumentAncestors",
          "xmpTPg:SwatchGroups",
          "xapTPg:SwatchGroups");

  private XmpPacket() {}

  static COSStream trimmed(COSStream packet, Standards standards, Set<String> dropped) {
    Bytes data = Filters.tryDecodeIntact(packet);
    String text = data == null ? "" : new String(data.array(), 0, data.size(), ISO_8859_1);
    if (!text.contains("</rdf:RDF>")) {
      return packet;
    }
    text = without(text, PREVIEWS, "page thumbnails", dropped);
    // An archive's record of conversions is part of its claim.
    text = standards.claims().isEmpty() ? without(text, HISTORY, "editing history", dropped) : text;
    NewStream trimmed = new NewStream(withoutPadding(text).getBytes(ISO_8859_1));
    trimmed.setItem(COSName.TYPE, COSName.METADATA);
    trimmed.setName(COSName.SUBTYPE, "XML");
    return trimmed;
  }

  private static String without(
      String packet, List<String> elements, String kind, Set<String> dropped) {
    String text = packet;
    for (String element : elements) {
      String open = "<" + element + ">";
      String close = "</" + element + ">";
      StringBuilder kept = new StringBuilder();
      int done = 0;
      for (int start = text.indexOf(open); start >= 0; start = text.indexOf(open, done)) {
        int end = text.indexOf(close, start);
        int again = text.indexOf(open, start + 1);
        if (end < 0 || (again >= 0 && again < end)) {
          break;
        }
        kept.append(text, done, start);
        done = end + close.length();
        dropped.add(kind);
      }
      text = kept.append(text, done, text.length()).toString();
    }
    return text;
  }

  /** Writers leave kilobytes of spaces, so that the packet can grow in place. */
  private static String withoutPadding(String text) {
    int trailer = text.lastIndexOf("<?xpacket end");
    return trailer < 0
        ? text
        : text.substring(0, text.lastIndexOf('>', trailer) + 1) + text.substring(trailer);
  }
}
