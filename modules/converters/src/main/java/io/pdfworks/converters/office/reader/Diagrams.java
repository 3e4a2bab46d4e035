package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Element;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** SmartArt as the nested list that it was typed as. */
final class Diagrams {
  private static final int DEEPEST = 32;

  private final Map<String, Node> points = new HashMap<>();
  private final Map<String, List<String>> children = new HashMap<>();
  private final List<Element> items = new ArrayList<>();

  private Diagrams() {}

  static List<Element> read(Node model) {
    Diagrams diagram = new Diagrams();
    List<Node> points = model.at("ptLst").all("pt");
    points.forEach(point -> diagram.points.put(point.get("modelId"), point));
    model.at("cxnLst").all("cxn").stream()
        .filter(link -> link.get("type").isEmpty() || link.get("type").equals("parOf"))
        .sorted(Comparator.comparingInt(link -> link.number("srcOrd", 0)))
        .forEach(link ->
            diagram
                .children
                .computeIfAbsent(link.get("srcId"), _ -> new ArrayList<>())
                .add(link.get("destId")));
    points.stream()
        .filter(point -> point.get("type").equals("doc"))
        .forEach(root -> diagram.add(root.get("modelId"), 0));
    // What the tree does not reach, such as the label of an arrow.
    points.forEach(point -> diagram.add(point.get("modelId"), 1));
    return diagram.items;
  }

  private void add(String id, int level) {
    Node point = level > DEEPEST ? null : points.remove(id);
    if (point == null) {
      return;
    }
    String text =
        point.at("t").all("p").stream().map(Node::words).collect(Collectors.joining(" ")).strip();
    if (!text.isEmpty()) {
      items.add(Paragraph.of(Role.BULLETED, Math.max(1, level), "•", List.of(Run.of(text))));
    }
    children.getOrDefault(id, List.of()).forEach(child -> add(child, level + 1));
  }
}
