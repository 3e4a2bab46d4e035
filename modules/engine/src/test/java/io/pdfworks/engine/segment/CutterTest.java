package io.pdfworks.engine.segment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.markdown.Manuscript;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CutterTest {
  private static final String TABLE = "| Port | Ships |\n| --- | --- |\n";
  private static final List<String> BITS =
      List.of(
          "\n\n# Title\n\n",
          "\n\n## Part\n",
          "\n\n",
          "\n- item ",
          "Ships came in. ",
          "word ",
          "[a link](https://example.com) ",
          "日本語の文。",
          "😀😀😀",
          "unbrokenunbrokenunbroken",
          "\n\n" + TABLE + "| Hull | 3 |\n| Dover | 4 |\n\n",
          "\n```java\n  one();\n\n  two();\n```\n",
          "\n```\n",
          "   ");

  @Test
  void headingsCutFirstAndGiveThePath() {
    List<Excerpt> excerpts =
        cut("Intro\n\n# A\n## *B*\nOne.\n\n```\n# no heading\n```\n\nC\n---\nTwo.\n", 100, 0);

    assertThat(excerpts)
        .map(Excerpt::path)
        .containsExactly(List.of(), List.of("A", "B"), List.of("A", "C"));
    assertThat(excerpts.get(1).body()).isEqualTo("# A\n## *B*\nOne.\n\n```\n# no heading\n```");
  }

  @Test
  void aParagraphThatFitsIsNeverCut() {
    assertThat(bodies("Short.\n\nThe tide rose. The ships came in.", 34, 0))
        .containsExactly("Short.", "The tide rose. The ships came in.");
  }

  @Test
  void aLongParagraphIsCutBetweenSentencesAndNotAfterAnAbbreviation() {
    assertThat(bodies("The tide rose. Dr. J. Lee saw no. 3 come in. It was late.", 40, 0))
        .containsExactly("The tide rose.", "Dr. J. Lee saw no. 3 come in.", "It was late.");
  }

  @Test
  void aSplitTableRepeatsItsHeaderAndSplitCodeItsFences() {
    assertThat(bodies(TABLE + "| Hull | 3 |\n| Dover | 4 |", 50, 0))
        .containsExactly(TABLE + "| Hull | 3 |", TABLE + "| Dover | 4 |");
    assertThat(bodies("```sh\nmake clean\n  make test\n```", 24, 0))
        .containsExactly("```sh\nmake clean\n```", "```sh\n  make test\n```");
  }

  @Test
  void overlapRepeatsWholeSentences() {
    assertThat(bodies("One is here. Two is here. Six is here. Ten is here.", 30, 14))
        .containsExactly(
            "One is here. Two is here.", "Two is here. Six is here.", "Six is here. Ten is here.");
  }

  @Test
  void everySegmentFitsAndNothingIsLostInAnyUnit() {
    Random random = new Random(1);
    for (Unit unit : Unit.values()) {
      ToIntFunction<String> counter = unit.counter(new PackagedHost());
      for (int round = 0; round < 400; round++) {
        String text =
            random
                .ints(1 + random.nextInt(25), 0, BITS.size())
                .mapToObj(BITS::get)
                .collect(Collectors.joining());
        int most = 4 + random.nextInt(unit == Unit.CHARACTERS ? 120 : 30);

        List<String> bodies =
            cut(text, new Room(most, random.nextInt(2) * random.nextInt(most / 2), counter))
                .stream()
                .map(Excerpt::body)
                .toList();

        assertThat(bodies)
            .as(text)
            .allMatch(body ->
                !body.isBlank()
                    && counter.applyAsInt(body) <= most
                    && UTF_8.newEncoder().canEncode(body));
        String joined = String.join("", bodies);
        int at = 0;
        for (char letter : text.replaceAll("\\s", "").toCharArray()) {
          at = joined.indexOf(letter, at) + 1;
          assertThat(at).as(text).isPositive();
        }
      }
    }
  }

  private static List<String> bodies(String markdown, int most, int overlap) {
    return cut(markdown, most, overlap).stream().map(Excerpt::body).toList();
  }

  private static List<Excerpt> cut(String markdown, int most, int overlap) {
    return cut(markdown, new Room(most, overlap, String::length));
  }

  private static List<Excerpt> cut(String markdown, Room room) {
    List<Excerpt> excerpts = new ArrayList<>();
    new Cutter(Manuscript.of(markdown), room).cut(new Progress(Monitor.NONE), excerpts::add);
    return excerpts;
  }
}
