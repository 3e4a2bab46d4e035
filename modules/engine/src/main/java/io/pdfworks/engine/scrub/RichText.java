package io.pdfworks.engine.scrub;

import io.pdfworks.engine.search.Query;
import io.pdfworks.engine.structure.XmlTags;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.cos.COSBase;
import org.jspecify.annotations.Nullable;

/** Reads the XHTML of a note or a field as it is shown, so a word may run across its tags. */
public final class RichText {
  private static final Set<String> BREAKS = Vocabulary.words("html body p div br li ol ul");
  private static final Set<String> SPANS =
      Vocabulary.words("span a b i u em strong sub sup font math mi mn mo mrow mtext");
  private static final Set<String> STYLING =
      Vocabulary.words("style dir xfa:APIVersion xfa:spec xfa:contentType");

  private RichText() {}

  /** The words of a string or a stream, which may be rich text or plain. */
  public static String shown(@Nullable COSBase value) {
    String text = value == null ? "" : Streams.textOf(value).trim();
    return text.startsWith("<?xml") || text.startsWith("<body")
        ? read(Reading.of(text)).text().split("\0", 2)[0].trim()
        : text;
  }

  static Reading read(Reading source) {
    String xml = source.text();
    List<Element> elements = Element.in(xml);
    Reading.Builder shown = source.deeper();
    Characters characters = new Characters(xml, shown);
    int done = 0;
    for (Element element : elements) {
      characters.read(done, element.start());
      if (BREAKS.contains(element.tag().name())) {
        shown.separate('\n');
      }
      done = element.tag().end();
    }
    characters.read(done, xml.length());
    for (Element element : elements) {
      XmlTags.Tag tag = element.tag();
      if (!BREAKS.contains(tag.name()) && !SPANS.contains(tag.name())) {
        characters.readWhole(xml.substring(tag.start(), tag.end()), tag.start(), element.end());
      }
      for (XmlTags.Attribute attribute : tag.attributes()) {
        boolean declares =
            attribute.name().startsWith("xmlns")
                && Vocabulary.isNamespace(Element.valueOf(attribute, xml));
        if (!declares && !STYLING.contains(attribute.name())) {
          shown.separate(Query.BARRIER);
          characters.read(attribute.valueStart(), attribute.end() - 1);
        }
      }
    }
    return shown.build();
  }
}
