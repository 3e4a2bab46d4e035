package io.pdfworks.converters.web.reader;

import io.pdfworks.engine.prose.Link;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph.Role;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What text inherits from the elements round it. */
record Setting(
    Role role,
    int headingLevel,
    int listDepth,
    Look look,
    @Nullable Link link,
    boolean keepsLines) {
  static final Setting PLAIN = new Setting(Role.BODY, 0, 0, Look.PLAIN, null, false);

  Setting within(Element element, Map<String, String> style, Links links) {
    int level = headingLevelOf(element);
    boolean isList = Set.of("ul", "ol", "menu", "dir").contains(element.normalName());
    String spacing = style.get("white-space");
    return new Setting(
        level > 0 ? Role.HEADING : roleOf(element),
        level > 0 ? level : headingLevel,
        listDepth + (isList ? 1 : 0),
        lookOf(element, style),
        element.nameIs("a") && element.hasAttr("href") ? links.of(element) : link,
        spacing == null ? keepsLines : spacing.startsWith("pre"));
  }

  /** A cell starts afresh, except in its look. */
  Setting inCell() {
    return new Setting(Role.BODY, 0, 0, look, link, false);
  }

  private static int headingLevelOf(Element element) {
    String name = element.normalName();
    if (element.attr("role").equals("heading")) {
      String level = element.attr("aria-level");
      return level.matches("[1-6]") ? Integer.parseInt(level) : 2;
    }
    return name.length() == 2 && name.matches("h[1-6]") ? name.charAt(1) - '0' : 0;
  }

  private Role roleOf(Element element) {
    return switch (element.normalName()) {
      case "pre", "xmp", "listing", "plaintext" -> Role.CODE;
      case "blockquote" -> Role.QUOTE;
      case "figcaption", "caption" -> Role.CAPTION;
      default -> role;
    };
  }

  private Look lookOf(Element element, Map<String, String> style) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    traits.addAll(look.traits());
    switch (element.normalName()) {
      case "b", "strong", "dt", "summary" -> traits.add(Trait.BOLD);
      case "i", "em", "cite", "var", "dfn" -> traits.add(Trait.ITALIC);
      case "u", "ins" -> traits.add(Trait.UNDERLINED);
      case "s", "strike", "del" -> traits.add(Trait.STRUCK);
      case "code", "kbd", "samp", "tt" -> traits.add(Trait.MONOSPACED);
      case "sup" -> traits.add(Trait.RAISED);
      case "sub" -> traits.add(Trait.LOWERED);
      default -> {}
    }
    style.forEach((property, value) -> {
      switch (property) {
        case "font-weight" -> set(traits, Trait.BOLD, value.matches("bold(er)?|[6-9]00"));
        case "font-style" -> set(traits, Trait.ITALIC, value.matches("italic|oblique"));
        case "text-decoration" -> add(traits, Trait.STRUCK, value.contains("line-through"));
        case "vertical-align" -> {
          add(traits, Trait.RAISED, value.equals("super"));
          add(traits, Trait.LOWERED, value.equals("sub"));
        }
        default -> {}
      }
    });
    return traits.equals(look.traits()) ? look : Look.of(traits);
  }

  private static void set(Set<Trait> traits, Trait trait, boolean isOn) {
    traits.remove(trait);
    add(traits, trait, isOn);
  }

  private static void add(Set<Trait> traits, Trait trait, boolean isOn) {
    if (isOn) {
      traits.add(trait);
    }
  }
}
