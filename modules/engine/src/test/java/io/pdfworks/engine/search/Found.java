package io.pdfworks.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.run.Progress;
import java.util.Arrays;
import java.util.List;

/** Searches, and gives the matches as text. */
final class Found {
  static final Progress PROGRESS = new Progress(Monitor.NONE);

  private Found() {}

  static Query terms(String... terms) {
    return Query.of(List.of(terms), List.of(), List.of(), false, false);
  }

  static Query pattern(String pattern) {
    return Query.of(List.of(), List.of(pattern), List.of(), false, false);
  }

  /** In the text and in what is found, ¶ stands for the end of a line. */
  static List<String> in(String text, Query query) {
    return query.find(text.replace('¶', '\n'), PROGRESS).stream()
        .map(match -> text.substring(match.start(), match.end()))
        .toList();
  }

  /** The parts of the text that are marked ⟦so⟧ must be the ones found. */
  static void assertFindsMarked(String marked, Query query) {
    List<String> expected =
        Arrays.stream(marked.split("⟦", -1))
            .skip(1)
            .map(part -> part.substring(0, part.indexOf('⟧')))
            .toList();
    assertThat(in(marked.replaceAll("[⟦⟧]", ""), query)).as(marked).isEqualTo(expected);
  }
}
