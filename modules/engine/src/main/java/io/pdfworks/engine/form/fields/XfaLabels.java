package io.pdfworks.engine.form.fields;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.cos.Utf8;
import io.pdfworks.engine.read.Filters;
import io.pdfworks.engine.run.Progress;
import io.pdfworks.engine.structure.Document;
import io.pdfworks.engine.structure.XmlTags;
import io.pdfworks.engine.structure.XmlText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** Forms made from XFA often have no tooltips, and say what a field is for only in the XFA. */
public final class XfaLabels {
  private XfaLabels() {}

  /**
   * Fields and their XFA share the last part of their names, and namesakes their order.
   *
   * @param fields in the order of the tree
   */
  public static Map<Field, String> of(Document document, List<Field> fields, Progress progress) {
    Map<String, List<String>> spoken = spokenIn(templateOf(document), progress);
    Map<String, List<Field>> namesakes = new LinkedHashMap<>();
    for (Field field : fields) {
      String last = field.name().substring(field.name().lastIndexOf('.') + 1);
      namesakes.computeIfAbsent(last.split("\\[", -1)[0], _ -> new ArrayList<>()).add(field);
    }
    Map<Field, String> labels = new HashMap<>();
    namesakes.forEach((name, all) -> {
      List<String> texts = spoken.getOrDefault(name, List.of());
      for (int i = 0; texts.size() == all.size() && i < all.size(); i++) {
        labels.put(all.get(i), texts.get(i));
      }
    });
    return labels;
  }

  /** The XFA is one stream, or a list of names and the parts that they stand before. */
  private static String templateOf(Document document) {
    List<COSBase> parts = Cos.items(document.form().settings().getItem(COSName.XFA));
    int at = parts.stream().map(Text::of).toList().indexOf("template") + 1;
    Bytes xml =
        at < parts.size() && Cos.resolve(parts.get(at)) instanceof COSStream stream
            ? Filters.tryDecode(stream)
            : null;
    return xml == null ? "" : new String(xml.toArray(), ISO_8859_1);
  }

  /** By name, what a screen reader is to say for each field that has it. */
  private static Map<String, List<String>> spokenIn(String xml, Progress progress) {
    Map<String, List<String>> spoken = new HashMap<>();
    List<String> open = null;
    XmlTags tags = new XmlTags(xml);
    for (XmlTags.Tag tag = tags.next(); tag != null; tag = tags.next()) {
      progress.checkpoint();
      if (tag.name().equals("field") || tag.name().equals("exclGroup")) {
        open = null;
        if (tag.opens()) {
          List<String> texts = spoken.computeIfAbsent(nameOf(tag, xml), _ -> new ArrayList<>());
          texts.add("");
          open = tag.closes() ? null : texts;
        }
      } else if (open != null
          && !tag.closes()
          && List.of("speak", "toolTip").contains(tag.name())) {
        String text = xml.substring(tag.end(), Math.max(tag.end(), xml.indexOf('<', tag.end())));
        open.set(open.size() - 1, XmlText.withoutEntities(Utf8.decodeOrKeep(text)).trim());
      }
    }
    return spoken;
  }

  private static String nameOf(XmlTags.Tag tag, String xml) {
    return tag.attributes().stream()
        .filter(attribute -> attribute.name().equals("name"))
        .map(name -> Utf8.decodeOrKeep(xml.substring(name.valueStart(), name.end() - 1)))
        .findFirst()
        .orElse("");
  }
}
