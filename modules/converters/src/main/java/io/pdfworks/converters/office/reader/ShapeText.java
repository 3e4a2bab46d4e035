package io.pdfworks.converters.office.reader;

import io.pdfworks.converters.reading.Line;
import io.pdfworks.engine.prose.Look;
import io.pdfworks.engine.prose.Look.Trait;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Paragraph.Role;
import io.pdfworks.engine.prose.Run;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the text of a shape or of a slide's cell. */
record ShapeText(Part part, Omissions omissions) {
  private static final int LEVELS = 9;

  /** The list styles say which levels have bullets; the nearest comes first. */
  List<Paragraph> read(Node body, List<Node> listStyles) {
    List<Paragraph> paragraphs = new ArrayList<>();
    NavigableMap<Integer, Integer> counts = new TreeMap<>();
    for (Node paragraph : body.all("p")) {
      List<Run> runs = runsOf(paragraph);
      if (runs.isEmpty()) {
        continue;
      }
      int level = 1 + Math.clamp(paragraph.at("pPr").number("lvl", 0), 0, LEVELS - 1);
      Node bullet =
          Stream.concat(
                  Stream.of(paragraph.at("pPr")),
                  listStyles.stream().map(style -> style.at("lvl" + level + "pPr")))
              .map(each ->
                  each.at("buNone")
                      .or(each.at("buAutoNum"))
                      .or(each.at("buChar"))
                      .or(each.at("buBlip")))
              .reduce(Node.NONE, Node::or);
      counts.tailMap(level, !bullet.is("buAutoNum")).clear();
      paragraphs.add(
          switch (bullet.name()) {
            case "buAutoNum" -> {
              int number = counts.merge(level, bullet.number("startAt", 1), (last, _) -> last + 1);
              yield Paragraph.of(Role.NUMBERED, level, marker(number, bullet.get("type")), runs);
            }
            case "buChar", "buBlip" -> Paragraph.of(Role.BULLETED, level, "•", runs);
            default -> Paragraph.of(Role.BODY, 0, "", runs);
          });
    }
    return paragraphs;
  }

  private List<Run> runsOf(Node paragraph) {
    Line line = new Line();
    for (Node child : paragraph.children()) {
      Node properties = child.at("rPr");
      switch (child.name()) {
        case "r", "fld" ->
            line.addLines(
                Symbols.inUnicode(child.at("t").text(), properties.at("sym").get("typeface")),
                lookOf(properties),
                omissions.linkTo(part.addressOf(properties.at("hlinkClick").get("r:id"))));
        case "m" ->
            line.add(
                Equations.linear(child.at("oMathPara").or(child.at("oMath"))), Look.PLAIN, null);
        case "br" -> line.breakLine();
        default -> {}
      }
    }
    return line.take();
  }

  private static Look lookOf(Node properties) {
    Set<Trait> traits = EnumSet.allOf(Trait.class);
    traits.removeIf(trait -> !has(properties, trait));
    return Look.of(traits);
  }

  private static boolean has(Node properties, Trait trait) {
    return switch (trait) {
      case BOLD -> properties.flag("b");
      case ITALIC -> properties.flag("i");
      case UNDERLINED -> !properties.get("u").isEmpty() && !properties.get("u").equals("none");
      case STRUCK ->
          properties.get("strike").equals("sngStrike")
              || properties.get("strike").equals("dblStrike");
      case MONOSPACED -> Symbols.isMonospaced(properties.at("latin").get("typeface"));
      case RAISED -> properties.number("baseline", 0) > 0;
      case LOWERED -> properties.number("baseline", 0) < 0;
    };
  }

  /** A scheme's name is that of its numerals and that of their punctuation. */
  private static String marker(int number, String scheme) {
    String numeral = Numerals.spell(number, scheme.replaceAll("(Paren|Period|Plain).*", ""));
    if (scheme.endsWith("ParenBoth")) {
      return "(" + numeral + ")";
    }
    return numeral + (scheme.endsWith("ParenR") ? ")" : ".");
  }
}
