package io.pdfworks.converters.office.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What the shapes of a slide inherit from its layout and its master: their places and bullets. */
record Placeholders(Node layout, Node master) {
  static final Placeholders NONE = new Placeholders(Node.NONE, Node.NONE);

  static Placeholders of(Part layout) {
    return new Placeholders(layout.xml(), layout.xmlOf("slideMaster"));
  }

  /** Empty for a shape that is no placeholder. */
  static String typeOf(Node shape) {
    Node mark = markOf(shape);
    return switch (mark.get("type")) {
      case "ctrTitle" -> "title";
      case "", "obj" -> mark.exists() ? "body" : "";
      default -> mark.get("type");
    };
  }

  /** The element that holds its offset and its extent. */
  Node placeOf(Node shape) {
    return lineOf(shape).stream()
        .map(each -> each.at("spPr", "xfrm").or(each.at("grpSpPr", "xfrm")).or(each.at("xfrm")))
        .reduce(Node.NONE, Node::or);
  }

  /** The nearest comes first. */
  List<Node> listStylesOf(Node shape) {
    List<Node> styles = new ArrayList<>();
    lineOf(shape).forEach(each -> styles.add(each.at("txBody", "lstStyle")));
    if (typeOf(shape).equals("body")) {
      styles.add(master.at("txStyles", "bodyStyle"));
    }
    return styles;
  }

  private List<Node> lineOf(Node shape) {
    String type = typeOf(shape);
    if (type.isEmpty()) {
      return List.of(shape);
    }
    String index = markOf(shape).get("idx");
    Predicate<Node> isAlike = other -> typeOf(other).equals(type);
    Node inLayout =
        find(layout, other -> !index.isEmpty() && markOf(other).get("idx").equals(index))
            .or(find(layout, isAlike));
    return List.of(shape, inLayout, find(master, isAlike));
  }

  private static Node find(Node slide, Predicate<Node> test) {
    return slide.at("cSld", "spTree").children().stream()
        .filter(test)
        .findFirst()
        .orElse(Node.NONE);
  }

  private static Node markOf(Node shape) {
    return shape.children().isEmpty() ? Node.NONE : shape.children().getFirst().at("nvPr", "ph");
  }
}
