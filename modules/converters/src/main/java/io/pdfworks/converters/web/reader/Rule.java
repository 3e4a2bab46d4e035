package io.pdfworks.converters.web.reader;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One selector of a style sheet, with those of its declarations that bear on the text. */
record Rule(String selector, Map<String, String> declarations) {
  private static final Set<String> PROPERTIES =
      Set.of(
          "display",
          "visibility",
          "white-space",
          "font-weight",
          "font-style",
          "text-decoration",
          "vertical-align",
          "mso-list");
  private static final Pattern UP_TO_PUNCTUATION = Pattern.compile("([^{};]*+)([{};])");
  private static final Pattern NOISE = Pattern.compile("(?s)/\\*.*?(\\*/|\\z)|<!--|-->");
  private static final Pattern STEP = Pattern.compile("([#.\\[:])[\\w-]+|[\\w-]+");

  /** Groups of rules that hold on a wide screen. */
  private static final Pattern IN_FORCE =
      Pattern.compile("(?is)@layer.*|@supports(?!\\s+not).*|@media(?!.*(max-|print|prefers-|<)).*");

  static List<Rule> allIn(String sheet) {
    List<Rule> rules = new ArrayList<>();
    String css = NOISE.matcher(sheet).replaceAll("") + ";";
    String selectors = "";
    int depth = 0;
    int start = 0;
    for (Matcher piece = UP_TO_PUNCTUATION.matcher(css); piece.find(); ) {
      String before = piece.group(1).strip();
      if (piece.group(2).equals("{") && (depth > 0 || !IN_FORCE.matcher(before).matches())) {
        if (depth++ == 0) {
          selectors = before;
          start = piece.end();
        }
      } else if (piece.group(2).equals("}") && depth > 0 && --depth == 0) {
        Map<String, String> declarations = declarations(css.substring(start, piece.start(2)));
        if (!selectors.startsWith("@") && !declarations.isEmpty()) {
          for (String selector : selectors.split(",(?![^(]{0,200}\\))", -1)) {
            rules.add(new Rule(selector.strip(), declarations));
          }
        }
      }
    }
    return rules;
  }

  /** Rules that are nested in the block are passed over. */
  static Map<String, String> declarations(String block) {
    Map<String, String> found = new HashMap<>();
    for (String declaration : block.split("\\{", 2)[0].toLowerCase(Locale.ROOT).split(";", -1)) {
      String[] sides = declaration.split(":", 2);
      if (sides.length == 2 && PROPERTIES.contains(sides[0].strip())) {
        found.put(sides[0].strip(), sides[1].strip());
      }
    }
    return found;
  }

  int specificity() {
    return STEP.matcher(selector)
        .results()
        .mapToInt(step -> step.group(1) == null ? 1 : step.group(1).equals("#") ? 10_000 : 100)
        .sum();
  }

  /** An {@code #id}, a {@code .class} or a tag that all it selects must have; else {@code *}. */
  String key() {
    String[] compounds = selector.replaceAll("\\[[^]]*]|\\([^)]*\\)", "").split("[\\s>+~]+", -1);
    String[] simples = compounds[compounds.length - 1].split(":", 2)[0].split("(?=[#.])", -1);
    String key = simples[simples.length - 1].toLowerCase(Locale.ROOT);
    return key.isEmpty() || selector.contains("\\") ? "*" : key;
  }
}
