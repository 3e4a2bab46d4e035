package io.pdfworks.converters.web.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/** As much of the cascade as tells what is hidden or stressed, from the page's own sheets. */
final class Styles {
  private static final String IMPORTANT = "!important";

  private record Ranked(int rank, Evaluator selector, Map<String, String> declarations) {}

  private final Map<String, List<Ranked>> byKey = new HashMap<>();

  Styles(Document document) {
    List<Rule> rules =
        document.select("style:not([media=print], noscript *, template *)").stream()
            .flatMap(sheet -> Rule.allIn(sheet.data()).stream())
            .sorted(Comparator.comparingInt(Rule::specificity))
            .toList();
    for (int rank = 0; rank < rules.size(); rank++) {
      add(rules.get(rank), rank);
    }
  }

  /** Only what is said of the element itself, in lower case. */
  Map<String, String> of(Element element) {
    Map<String, String> style = new HashMap<>();
    Stream.concat(
            keysOf(element)
                .flatMap(key -> byKey.getOrDefault(key, List.of()).stream())
                .filter(rule -> element.is(rule.selector()))
                .sorted(Comparator.comparingInt(Ranked::rank))
                .map(Ranked::declarations),
            Stream.of(Rule.declarations(element.attr("style"))))
        .forEach(each -> each.forEach((name, value) -> style.merge(name, value, Styles::winner)));
    style.replaceAll((_, value) -> value.replace(IMPORTANT, "").strip());
    return style;
  }

  private void add(Rule rule, int rank) {
    try {
      Ranked ranked = new Ranked(rank, Selector.evaluatorOf(rule.selector()), rule.declarations());
      byKey.computeIfAbsent(rule.key(), _ -> new ArrayList<>()).add(ranked);
    } catch (Selector.SelectorParseException | IllegalArgumentException _) {
      // Such as :hover and ::before, which select nothing in a page at rest.
    }
  }

  private static Stream<String> keysOf(Element element) {
    return Stream.concat(
            Stream.of("*", element.normalName(), "#" + element.id()),
            element.classNames().stream().map(name -> "." + name))
        .map(key -> key.toLowerCase(Locale.ROOT));
  }

  private static String winner(String earlier, String later) {
    return earlier.endsWith(IMPORTANT) && !later.endsWith(IMPORTANT) ? earlier : later;
  }
}
