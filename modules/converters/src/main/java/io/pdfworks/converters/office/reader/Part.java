package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.sandbox.Archives;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One file in the zip, and the others that it refers to. */
final class Part {
  private final Parts parts;
  private final String name;
  private final String folder;
  private final Map<String, Node> relationships = new LinkedHashMap<>();

  Part(Parts parts, String name) {
    this.parts = parts;
    this.name = name;
    folder = name.substring(0, name.lastIndexOf('/') + 1);
    String list = folder + "_rels/" + fileName() + ".rels";
    if (parts.has(list)) {
      parts.xml(list, "Relationship", each -> relationships.put(each.get("Id"), each));
    }
  }

  String name() {
    return name;
  }

  String fileName() {
    return name.substring(folder.length());
  }

  Node xml() {
    return xml("", _ -> {});
  }

  /** See {@link Nodes#parse}. */
  Node xml(String handedOver, Consumer<Node> taker) {
    return parts.xml(name, handedOver, taker);
  }

  byte[] bytes() {
    return parts.bytes(name);
  }

  /** The type is the last word of its address, such as {@code styles}. */
  Optional<Part> related(String type) {
    return allRelated(type).stream().findFirst();
  }

  List<Part> allRelated(String type) {
    return relationships.values().stream()
        .filter(each -> each.get("Type").endsWith("/" + type))
        .flatMap(each -> withId(each.get("Id")).stream())
        .toList();
  }

  Node xmlOf(String type) {
    return related(type).map(Part::xml).orElse(Node.NONE);
  }

  /** Empty where it is missing, or lies outside the zip. */
  Optional<Part> withId(String id) {
    String target = relationships.getOrDefault(id, Node.NONE).get("Target").replace("%20", " ");
    return Archives.pathWithin(target.startsWith("/") ? target : folder + target)
        .filter(path -> addressOf(id).isEmpty() && parts.has(path))
        .map(path -> new Part(parts, path));
  }

  /** For what the file cannot do without. */
  Part require(String id) {
    return withId(id).orElseThrow(parts::damaged);
  }

  /** Empty unless it leads out of the zip. */
  String addressOf(String id) {
    Node relationship = relationships.getOrDefault(id, Node.NONE);
    return relationship.get("TargetMode").equals("External") ? relationship.get("Target") : "";
  }
}
