package io.pdfworks.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrapTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          one two three;           7; one two|three
          one   two;               3; one|two
          a well-known fact;       7; a well-|known|fact
          on 2026-12-25;          11; on|2026-12-25
          at -5 now;               4; at|-5|now
          a abcdefghij k;          4; a|abcd|efgh|ij k
          to 10\u00a0km;           6; to|10\u00a0km
          Ah oui !;                6; Ah|oui !
          日本語です。次;            5; 日本語で|す。次
          これは「本」;              4; これは|「本」
          e\u0301e\u0301e\u0301;   3; e\u0301|e\u0301|e\u0301
          𠮷𠮷;                    1; 𠮷|𠮷
          """)
  void breaksWhereAReaderExpects(String text, int room, String lines) {
    assertThat(String.join("|", Wrap.lines(text, room, String::length))).isEqualTo(lines);
  }

  @Test
  void keepsLineBreaksEmptyLinesAndIndents() {
    assertThat(Wrap.lines("a\r\n\n  b\u2028c\n", 9, String::length))
        .containsExactly("a", "", "  b", "c", "");
  }

  @Test
  void everyLineFitsAndHasNoRoomForTheNextWord() {
    Random random = new Random(5);
    for (int round = 0; round < 200; round++) {
      int room = 12 + random.nextInt(300);
      String text =
          random
              .ints(1 + random.nextInt(200), 1, 13)
              .mapToObj("x"::repeat)
              .collect(Collectors.joining(" "));

      List<String> lines = Wrap.lines(text, room, String::length);

      assertThat(String.join(" ", lines)).isEqualTo(text);
      assertThat(lines).allMatch(line -> line.length() <= room);
      for (int at = 1; at < lines.size(); at++) {
        assertThat(lines.get(at - 1) + " " + lines.get(at).split(" ", -1)[0])
            .hasSizeGreaterThan(room);
      }
    }
  }

  @Test
  void measuresEachCharacterOfALongWordOnlyAFewTimes() {
    long[] measured = {0};

    Wrap.lines(
        "x".repeat(10_000),
        80,
        line -> {
          measured[0] += line.length();
          return line.length();
        });

    assertThat(measured[0]).isLessThan(200_000);
  }
}
