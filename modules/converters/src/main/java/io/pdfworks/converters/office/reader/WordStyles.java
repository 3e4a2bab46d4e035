package io.pdfworks.converters.office.reader;

import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a Word file's styles mean. Their names are in English whatever the language of Word. */
final class WordStyles {
  private static final int LONGEST_CHAIN = 20;
  private static final int BODY_OUTLINE_LEVEL = 9;
  private static final Pattern HEADING = Pattern.compile("heading ?([1-9])");

  private final Map<String, Node> styles = new HashMap<>();

  WordStyles(Node list) {
    list.all("style").forEach(style -> styles.put(style.get("styleId"), style));
  }

  /** From the style, or the nearest that it is based on. */
  Node inherited(String id, String... path) {
    Node style = styles.getOrDefault(id, Node.NONE);
    for (int step = 0; step < LONGEST_CHAIN && style.exists(); step++) {
      if (style.at(path).exists()) {
        return style.at(path);
      }
      style = styles.getOrDefault(style.at("basedOn").value(), Node.NONE);
    }
    return Node.NONE;
  }

  /** From 1, or 0 for a paragraph that is no heading. */
  int headingLevel(Node properties) {
    String id = properties.at("pStyle").value();
    Matcher named = HEADING.matcher(nameOf(id));
    if (named.matches()) {
      return Integer.parseInt(named.group(1));
    }
    int outline =
        properties
            .at("outlineLvl")
            .or(inherited(id, "pPr", "outlineLvl"))
            .number("val", BODY_OUTLINE_LEVEL);
    return outline >= 0 && outline < BODY_OUTLINE_LEVEL
        ? outline + 1
        : nameOf(id).equals("title") ? 1 : 0;
  }

  /** Of a paragraph that is neither a heading nor in a list. */
  Role role(Node properties) {
    return switch (nameOf(properties.at("pStyle").value())) {
      case "caption", "image caption", "table caption" -> Role.CAPTION;
      case "quote", "intense quote", "block text", "quotations" -> Role.QUOTE;
      case "code", "source code", "html preformatted", "preformatted text", "macro" -> Role.CODE;
      default -> Role.BODY;
    };
  }

  /** What the paragraph's style gives all of its runs is no emphasis, and is not counted. */
  Node ofRun(Node run, String property) {
    return run.at("rPr", property).or(inherited(run.at("rPr", "rStyle").value(), "rPr", property));
  }

  Look look(Node run) {
    Set<Trait> traits = EnumSet.allOf(Trait.class);
    traits.removeIf(trait -> !has(run, trait));
    return Look.of(traits);
  }

  private boolean has(Node run, Trait trait) {
    return switch (trait) {
      case BOLD -> ofRun(run, "b").isOn();
      case ITALIC -> ofRun(run, "i").isOn();
      case UNDERLINED -> run.at("rPr").has("u") && !run.at("rPr", "u").value().equals("none");
      case STRUCK -> ofRun(run, "strike").isOn() || ofRun(run, "dstrike").isOn();
      case MONOSPACED -> Symbols.isMonospaced(ofRun(run, "rFonts").get("ascii"));
      case RAISED -> ofRun(run, "vertAlign").value().equals("superscript");
      case LOWERED -> ofRun(run, "vertAlign").value().equals("subscript");
    };
  }

  private String nameOf(String id) {
    String name = styles.getOrDefault(id, Node.NONE).at("name").value();
    return (name.isEmpty() ? id : name).toLowerCase(Locale.ROOT);
  }
}
