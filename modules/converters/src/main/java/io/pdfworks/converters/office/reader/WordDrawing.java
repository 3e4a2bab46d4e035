package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Paragraph;
import java.util.ArrayList;
import java.util.List;

/** Reads the text boxes, pictures and charts of a drawing, whether DrawingML or the older VML. */
final class WordDrawing {
  private final WordFile file;
  private final Part part;
  private final List<Element> elements = new ArrayList<>();

  WordDrawing(WordFile file, Part part) {
    this.file = file;
    this.part = part;
  }

  List<Element> read(Node drawing) {
    visit(drawing, drawing.first("docPr"));
    return elements;
  }

  private void visit(Node node, Node properties) {
    for (Node child : node.children()) {
      switch (child.name()) {
        case "txbxContent" -> elements.addAll(file.story(child, part).all().getFirst());
        case "pic" -> elements.add(file.drawings.picture(child, properties, part));
        case "imagedata" -> {
          if (!child.get("r:id").isEmpty()) {
            elements.add(file.drawings.picture(node.get("alt"), child.get("r:id"), part));
          }
        }
        case "textpath" -> {
          if (!child.get("string").isBlank()) {
            elements.add(Paragraph.of(child.get("string")));
          }
        }
        case "OLEObject" -> file.drawings.embedded(child.get("ProgID"));
        default -> {
          elements.addAll(file.drawings.framed(child, part));
          visit(child, properties);
        }
      }
    }
  }
}
