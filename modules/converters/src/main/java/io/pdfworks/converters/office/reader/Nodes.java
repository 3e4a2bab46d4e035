package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.office.Xml;
import io.pdfworks.engine.ToolException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Makes {@link Node}s of XML. */
final class Nodes {
  private static final int DEEPEST = 256;

  private final XMLStreamReader in;
  private final String handedOver;
  private final Consumer<Node> taker;

  private Nodes(XMLStreamReader in, String handedOver, Consumer<Node> taker) {
    this.in = in;
    this.handedOver = handedOver;
    this.taker = taker;
  }

  /** Elements of that name go to the taker instead of into the tree, which keeps it small. */
  static Node parse(InputStream xml, String handedOver, Consumer<Node> taker)
      throws XMLStreamException {
    XMLStreamReader in = Xml.readerOf(xml);
    while (!in.isStartElement()) {
      in.next();
    }
    return new Nodes(in, handedOver, taker).element(1);
  }

  private Node element(int depth) throws XMLStreamException {
    if (depth > DEEPEST) {
      throw new ToolException(
          ToolException.Code.LIMIT_EXCEEDED,
          "file[0]",
          "The file nests more than %d levels deep, which is the limit. Flatten its tables and groups."
              .formatted(DEEPEST));
    }
    String name = in.getLocalName();
    Map<String, String> attributes = attributes();
    List<Node> children = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    while (in.next() != XMLStreamReader.END_ELEMENT) {
      if (in.isStartElement()) {
        add(element(depth + 1), children);
      } else if (in.isCharacters() && children.isEmpty()) {
        text.append(in.getText());
      }
    }
    return new Node(
        name, attributes, List.copyOf(children), children.isEmpty() ? text.toString() : "");
  }

  private void add(Node child, List<Node> children) {
    if (child.is(handedOver)) {
      taker.accept(child);
    } else if (child.is("AlternateContent")) {
      // Both say the same. Only Word's newer way to write an emoji is the harder one to read.
      boolean fallsBack = child.at("Choice").get("Requires").equals("w16se");
      children.addAll(child.at(fallsBack ? "Fallback" : "Choice").children());
    } else {
      children.add(child);
    }
  }

  private Map<String, String> attributes() {
    Map<String, String> attributes = new HashMap<>();
    for (int at = 0; at < in.getAttributeCount(); at++) {
      boolean isRelationship =
          String.valueOf(in.getAttributeNamespace(at)).endsWith("/relationships");
      String name = in.getAttributeLocalName(at);
      attributes.put(isRelationship ? "r:" + name : name, in.getAttributeValue(at));
    }
    return Map.copyOf(attributes);
  }
}
