package io.pdfworks.engine.scrub;

import io.pdfworks.engine.structure.XmlTags;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A tag of some XML, and the element that it opens.
 *
 * @param end past the element's end tag, or past this tag where there is none
 */
record Element(XmlTags.Tag tag, int end) {
  /** Every tag in order, end tags too. */
  static List<Element> in(String xml) {
    List<Element> all = new ArrayList<>();
    Map<String, Deque<Integer>> open = new HashMap<>();
    XmlTags tags = new XmlTags(xml);
    for (XmlTags.Tag tag = tags.next(); tag != null; tag = tags.next()) {
      Deque<Integer> namesakes = open.computeIfAbsent(tag.name(), _ -> new ArrayDeque<>());
      if (!tag.closes()) {
        namesakes.push(all.size());
      } else if (!tag.opens() && !namesakes.isEmpty()) {
        int opener = namesakes.pop();
        all.set(opener, new Element(all.get(opener).tag(), tag.end()));
      }
      all.add(new Element(tag, tag.end()));
    }
    return all;
  }

  int start() {
    return tag.start();
  }

  static String prefixOf(String name) {
    return name.substring(0, Math.max(0, name.indexOf(':')));
  }

  static String localOf(String name) {
    return name.substring(name.indexOf(':') + 1);
  }

  static String valueOf(XmlTags.Attribute attribute, String xml) {
    return xml.substring(attribute.valueStart(), attribute.end() - 1);
  }
}
