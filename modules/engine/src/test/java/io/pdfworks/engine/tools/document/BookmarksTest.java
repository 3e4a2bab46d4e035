package io.pdfworks.engine.tools.document;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookmarksTest {
  private static final Pdf MARKED =
      Pdf.of("a", 3)
          .catalog("/PageMode/UseOutlines/Names<</Dests<</Names[(end)[13 0 R/Fit]]>>>>")
          .bookmarks(
              List.of(
                  "/Title(One)/Dest[11 0 R/XYZ 5 60 2]/C[1 0 0]/F 2/First 1000 0 R/Count -1",
                  "/Title(Web)/A<</S/URI/URI(ftp://example.org/)>>",
                  "/Title(Print)/A<</S/Named/N/Print>>"))
          .object(1000, "<</Title(End)/Parent 2001 0 R/Dest(end)>>");

  @Test
  void readsAFlatList() {
    assertThat(Run.tool("bookmarks", "{}", MARKED).json().get("bookmarks"))
        .isEqualTo(
            Json.parse(
                """
                [{"title": "One", "level": 1, "page": 1, "open": false, "uri": null, "source": 0},
                 {"title": "End", "level": 2, "page": 3, "open": true, "uri": null, "source": 1},
                 {"title": "Web", "level": 1, "page": null, "open": true, "uri": "ftp://example.org/", "source": 2},
                 {"title": "Print", "level": 1, "page": null, "open": true, "uri": null, "source": 3}]\
                """));
  }

  @Test
  void oneThatDoesNotCountItsChildrenIsClosed() {
    Pdf pdf = Pdf.of("a", 1).bookmarks(List.of("/Title(a)/First<</Title(b)>>"));

    assertThat(Run.tool("bookmarks", "{}", pdf).json().get("bookmarks").asArray())
        .map(entry -> entry.asObject().get("open").asBoolean())
        .containsExactly(false, true);
  }

  @Test
  void settingWhatWasReadLosesNothing() throws IOException {
    Answer answer =
        Run.tool("bookmarks", Run.tool("bookmarks", "{}", MARKED).json().toString(), MARKED);

    assertThat(answer.bookmarks()).containsExactly("One>1", "  End>3", "Web>0", "Print>0");
    assertThat(answer.textAt("Outlines/First/Dest/3")).isEqualTo("60");
    assertThat(answer.textAt("Outlines/First/C/0")).isEqualTo("1");
    assertThat(answer.textAt("Outlines/First/Count")).isEqualTo("-1");
    assertThat(answer.textAt("Outlines/First/First/Dest")).isEqualTo("end");
    assertThat(answer.textAt("Outlines/First/Next/A/URI")).isEqualTo("ftp://example.org/");
    assertThat(answer.textAt("Outlines/Last/A/N")).isEqualTo("Print");
  }

  @Test
  void anotherPageReplacesTheDestinationAndKeepsTheStyle() throws IOException {
    Answer answer =
        Run.tool(
            "bookmarks",
            "{'bookmarks': [{'title': 'Глава 😀', 'page': 2, 'source': 0},"
                + " {'title': 'Site', 'level': 2, 'uri': 'https://example.org/é b'}]}",
            MARKED);

    assertThat(answer.bookmarks()).containsExactly("Глава 😀>2", "  Site>0");
    assertThat(answer.textAt("Outlines/First/F")).isEqualTo("2");
    assertThat(answer.textAt("Outlines/First/First/A/URI"))
        .isEqualTo("https://example.org/%C3%A9%20b");
  }

  @Test
  void removingAlsoClosesThePanel() throws IOException {
    Answer answer = Run.tool("bookmarks", "{'action': 'remove'}", MARKED);

    assertThat(answer.everything()).doesNotContain("Outlines", "Title");
    assertThat(Run.tool("bookmarks", "{'action': 'remove'}", answer.bytes).warnings())
        .containsExactly("nothing_changed");
  }

  @ParameterizedTest
  @CsvSource({"1, First", "0, Next"})
  void takesThousandsDeepOrLong(int step, String link) throws IOException {
    String list =
        IntStream.range(0, 5000)
            .mapToObj(at -> "{'title': 't" + at + "', 'page': 2, 'level': " + (1 + step * at) + "}")
            .collect(Collectors.joining(","));

    Answer answer = Run.tool("bookmarks", "{'bookmarks': [" + list + "]}", MARKED);

    assertThat(answer.textAt("Outlines/First" + ("/" + link).repeat(4999) + "/Title"))
        .isEqualTo("t4999");
    assertThat(Run.tool("bookmarks", "{}", answer.bytes).json().get("bookmarks").asArray())
        .hasSize(5000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'level': 3                            | bookmarks[1].level  | INVALID_OPTION
          'page': 4                             | bookmarks[1].page   | PAGE_OUT_OF_RANGE
          'source': 4                           | bookmarks[1].source | INVALID_OPTION
          'uri': 'javascript:alert(1)'          | bookmarks[1].uri    | INVALID_OPTION
          'uri': 'https://a.example', 'page': 1 | bookmarks[1]        | INVALID_OPTION
          """)
  void refusesABadEntryByItsPlace(String entry, String param, ToolException.Code code) {
    ToolException refusal =
        Run.refusal(
            "bookmarks",
            "{'bookmarks': [{'title': 'a'}, {'title': 'b', " + entry + "}]}",
            MARKED.bytes());

    assertThat(refusal.param()).isEqualTo(param);
    assertThat(refusal.code()).isEqualTo(code);
  }
}
