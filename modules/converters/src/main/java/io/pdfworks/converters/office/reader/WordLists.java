package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Paragraph.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Counts the items of a Word file's lists, which stores how to number them but no number. */
final class WordLists {
  private static final int LEVELS = 9;
  private static final Pattern PLACEHOLDER = Pattern.compile("%([1-9])");

  /** The level counts from 1. */
  record Item(Role role, int level, String marker) {}

  private final WordStyles styles;
  private final Map<String, Node> lists = new HashMap<>();
  private final Map<String, Node> definitions = new HashMap<>();

  /** Lists of one definition count on from each other, unless they say where to start. */
  private final Map<String, NavigableMap<Integer, Integer>> counts = new HashMap<>();

  private final Set<String> restarted = new HashSet<>();

  WordLists(Node numbering, WordStyles styles) {
    this.styles = styles;
    numbering.all("num").forEach(list -> lists.put(list.get("numId"), list));
    numbering.all("abstractNum").forEach(each -> definitions.put(each.get("abstractNumId"), each));
  }

  /** Counts the paragraph with those properties, if it is in a list. */
  Optional<Item> next(Node properties) {
    String style = properties.at("pStyle").value();
    Node list =
        listOf(
            properties.at("numPr", "numId").or(styles.inherited(style, "pPr", "numPr", "numId")));
    int depth =
        Math.clamp(
            properties
                .at("numPr", "ilvl")
                .or(styles.inherited(style, "pPr", "numPr", "ilvl"))
                .number("val", 0),
            0,
            LEVELS - 1);
    Node level = levelOf(list, depth);
    if (!level.exists()) {
      return Optional.empty();
    }
    Map<Integer, Integer> numbers = count(list, depth);
    if (level.at("numFmt").value().equals("bullet")) {
      return Optional.of(new Item(Role.BULLETED, depth + 1, "•"));
    }
    String marker =
        PLACEHOLDER
            .matcher(level.at("lvlText").value())
            .replaceAll(found -> {
              int other = Integer.parseInt(found.group(1)) - 1;
              String format =
                  level.at("isLgl").isOn() ? "decimal" : levelOf(list, other).at("numFmt").value();
              return Numerals.spell(numbers.getOrDefault(other, startOf(list, other)), format);
            })
            .strip();
    return marker.isEmpty()
        ? Optional.empty()
        : Optional.of(new Item(Role.NUMBERED, depth + 1, marker));
  }

  private Map<Integer, Integer> count(Node list, int depth) {
    NavigableMap<Integer, Integer> numbers =
        counts.computeIfAbsent(definitionOf(list).get("abstractNumId"), _ -> new TreeMap<>());
    if (atDepth(list.all("lvlOverride"), depth).has("startOverride")
        && restarted.add(list.get("numId") + " " + depth)) {
      numbers.remove(depth);
    }
    numbers.tailMap(depth, false).clear();
    for (int outer = 0; outer < depth; outer++) {
      numbers.putIfAbsent(outer, startOf(list, outer));
    }
    numbers.merge(depth, startOf(list, depth), (last, _) -> last + 1);
    return numbers;
  }

  private int startOf(Node list, int depth) {
    return atDepth(list.all("lvlOverride"), depth)
        .at("startOverride")
        .or(levelOf(list, depth).at("start"))
        .number("val", 0);
  }

  private Node levelOf(Node list, int depth) {
    return atDepth(list.all("lvlOverride"), depth)
        .at("lvl")
        .or(atDepth(definitionOf(list).all("lvl"), depth));
  }

  /** A definition may only point to a style, whose list has the real one. */
  private Node definitionOf(Node list) {
    Node own = definitions.getOrDefault(list.at("abstractNumId").value(), Node.NONE);
    Node linked = listOf(styles.inherited(own.at("numStyleLink").value(), "pPr", "numPr", "numId"));
    return definitions.getOrDefault(linked.at("abstractNumId").value(), own);
  }

  private Node listOf(Node numId) {
    return lists.getOrDefault(numId.value(), Node.NONE);
  }

  private static Node atDepth(List<Node> levels, int depth) {
    return levels.stream()
        .filter(each -> each.number("ilvl", 0) == depth)
        .findFirst()
        .orElse(Node.NONE);
  }
}
