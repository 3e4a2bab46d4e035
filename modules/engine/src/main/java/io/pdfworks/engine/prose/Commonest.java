package io.pdfworks.engine.prose;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** What most of some text is like. Of values that tie, the first wins. */
public final class Commonest {
  private Commonest() {}

  /** By the number of letters that have each value. */
  public static <T> T inRuns(List<Paragraph> paragraphs, Function<Run, T> property, T otherwise) {
    List<Run> runs = paragraphs.stream().flatMap(paragraph -> paragraph.runs().stream()).toList();
    return of(runs, property, run -> run.text().length(), otherwise);
  }

  public static <S, T> T of(List<S> items, Function<S, T> property, T otherwise) {
    return of(items, property, _ -> 1, otherwise);
  }

  public static <S, T> T of(
      List<S> items, Function<S, T> property, ToIntFunction<S> weight, T otherwise) {
    Map<T, Integer> weights = new LinkedHashMap<>();
    items.forEach(
        item -> weights.merge(property.apply(item), weight.applyAsInt(item), Integer::sum));
    return weights.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(otherwise);
  }
}
