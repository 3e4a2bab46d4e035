package io.pdfworks.converters.office.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * An XML element. Names are without their namespace, which differs between Strict and Transitional
 * files; only an attribute that names a relationship has a prefix, {@code r:}. What is missing is
 * {@link #NONE}, so a path can be followed without checks.
 *
 * @param text empty unless it has no children
 */
record Node(String name, Map<String, String> attributes, List<Node> children, String text) {
  static final Node NONE = new Node("", Map.of(), List.of(), "");

  boolean exists() {
    return !name.isEmpty();
  }

  boolean is(String other) {
    return name.equals(other);
  }

  /** The first child of the first name, its first child of the second, and so on. */
  Node at(String... path) {
    Node node = this;
    for (String step : path) {
      node = node.child(step);
    }
    return node;
  }

  boolean has(String child) {
    return child(child).exists();
  }

  List<Node> all(String child) {
    return children.stream().filter(node -> node.is(child)).toList();
  }

  /** The outermost elements of that name at any depth, in order. */
  List<Node> within(String wanted) {
    List<Node> found = new ArrayList<>();
    for (Node child : children) {
      found.addAll(child.is(wanted) ? List.of(child) : child.within(wanted));
    }
    return found;
  }

  Node first(String wanted) {
    return within(wanted).stream().findFirst().orElse(NONE);
  }

  Node or(Node other) {
    return exists() ? this : other;
  }

  /** The text of all runs in it. */
  String words() {
    return within("t").stream().map(Node::text).collect(Collectors.joining());
  }

  /** Empty where it is missing. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  String value() {
    return get("val");
  }

  int number(String attribute, int otherwise) {
    String digits = get(attribute);
    return digits.isEmpty() ? otherwise : NumberUtils.toInt(digits, otherwise);
  }

  boolean flag(String attribute) {
    return get(attribute).equals("1")
        || get(attribute).equals("true")
        || get(attribute).equals("on");
  }

  /** For a switch of Word's, which is on unless its value says otherwise. */
  boolean isOn() {
    return exists() && (value().isEmpty() || flag("val"));
  }

  private Node child(String wanted) {
    for (Node child : children) {
      if (child.is(wanted)) {
        return child;
      }
    }
    return NONE;
  }
}
