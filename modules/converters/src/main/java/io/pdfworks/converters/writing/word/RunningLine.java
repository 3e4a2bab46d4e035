package io.pdfworks.converters.writing.word;

import io.pdfworks.engine.prose.Commonest;
import io.pdfworks.engine.prose.Folio;
import io.pdfworks.engine.prose.Paragraph;
import io.pdfworks.engine.prose.Run;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The header or the footer that most pages have.
 *
 * @param paragraphs as the first of those pages has them
 * @param pageNumber which of the numbers in them is the page's, from 0, or -1 for none
 * @param offset how much greater that number is than the page's place in the file
 * @param others the texts that other pages have in its place
 */
record RunningLine(
    List<Paragraph> paragraphs,
    int pageNumber,
    int offset,
    boolean isOnFirstPage,
    Set<String> others) {
  static final Pattern NUMBER = Pattern.compile("\\d{1,6}");

  static RunningLine of(List<Folio> folios, Function<Folio, List<Paragraph>> edge) {
    List<Folio> having = folios.stream().filter(folio -> !edge.apply(folio).isEmpty()).toList();
    if (having.isEmpty()) {
      return new RunningLine(List.of(), -1, 0, false, Set.of());
    }
    String usual = Commonest.of(having, folio -> patternOf(edge.apply(folio)), "");
    List<Folio> alike =
        having.stream().filter(folio -> patternOf(edge.apply(folio)).equals(usual)).toList();
    Folio first = alike.getFirst();
    List<Integer> numbers = numbersIn(edge.apply(first));
    List<Integer> lastNumbers = numbersIn(edge.apply(alike.getLast()));
    int distance = alike.getLast().number() - first.number();
    int pageNumber =
        IntStream.range(0, numbers.size())
            .filter(at ->
                distance > 0
                    ? lastNumbers.get(at) - numbers.get(at) == distance
                    : numbers.get(at) == first.number())
            .findFirst()
            .orElse(-1);
    return new RunningLine(
        edge.apply(first),
        pageNumber,
        pageNumber < 0 ? 0 : numbers.get(pageNumber) - first.number(),
        !edge.apply(folios.getFirst()).isEmpty(),
        othersThan(usual, having.stream().flatMap(folio -> edge.apply(folio).stream()).toList()));
  }

  private static Set<String> othersThan(String usual, List<Paragraph> all) {
    Map<String, String> others = new LinkedHashMap<>();
    for (Paragraph paragraph : all) {
      String pattern = patternOf(List.of(paragraph));
      if (!usual.contains(pattern)) {
        others.putIfAbsent(pattern, paragraph.text().strip());
      }
    }
    return new LinkedHashSet<>(others.values());
  }

  /** Two pages with one pattern have their numbers in the same places. */
  private static String patternOf(List<Paragraph> paragraphs) {
    return runsOf(paragraphs)
        .map(text -> NUMBER.matcher(text).replaceAll("0"))
        .collect(Collectors.joining());
  }

  private static List<Integer> numbersIn(List<Paragraph> paragraphs) {
    return runsOf(paragraphs)
        .flatMap(text -> NUMBER.matcher(text).results())
        .map(number -> Integer.valueOf(number.group()))
        .toList();
  }

  private static Stream<String> runsOf(List<Paragraph> paragraphs) {
    return paragraphs.stream().flatMap(paragraph -> paragraph.runs().stream()).map(Run::text);
  }
}
