package io.pdfworks.engine.tools.segments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Drawing;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SegmentTest {
  private static final String LEASE =
      """
      # Lease

      ## Rent

      The tenant pays each invoice within ten days. Late payments carry interest.

      ## Kündigung

      Der Mieter kann den Vertrag jederzeit mit einer Frist von drei Monaten kündigen.
      """;

  @Test
  void eachSegmentHasItsPathLanguageAndTagsByKeyword() {
    JsonObject result =
        run(
                "segment",
                "lease.md",
                LEASE,
                "{'tags':['Pets','Billing & Payment','kundigung','Invoices'],'maxTags':2}")
            .json();

    assertThat(result.getString("taggedBy", "")).isEqualTo("keywords");
    assertThat(fields(result, "ordinal", "page", "group", "title", "language", "tags"))
        .containsExactly(
            "1 1 Lease > Rent Rent en [Billing & Payment,Invoices]",
            "2 1 Lease > Kündigung Kündigung de [kundigung]");
  }

  @Test
  void aSegmentKnowsThePagesOnWhichItStartsAndEnds() {
    String line =
        "the channel was dredged in the spring so that larger ships could come in on every";
    Drawing book =
        new Drawing()
            .bold(18, 72, 80, "Harbour")
            .lines(72, 110, line, line, line)
            .nextPage()
            .lines(72, 300, line.replace("e", "o"), "tide.")
            .bold(18, 72, 360, "Lights")
            .text(72, 390, "They are new.");

    assertThat(fields(Run.tool("segment", "{}", book.pdf()).json(), "title", "page", "pageEnd"))
        .containsExactly("Harbour 1 2", "Lights 2 2");
  }

  @Test
  void plainTextStaysTextInWhateverEncoding() {
    byte[] file =
        "# not a heading\r\n<b>Größe</b> *2*\r\n\r\n- item\r\n".getBytes(StandardCharsets.UTF_16);
    Answer answer =
        Run.request(
            Limits.DEFAULT,
            Monitor.NONE,
            new Request("to-markdown", List.of(Source.of("a.txt", file)), "{}", 0));

    assertThat(new String(answer.bytes, UTF_8))
        .isEqualTo("\\# not a heading  \n\\<b>Größe\\</b> \\*2\\*\n\n- item\n");
  }

  @Test
  void aHeaderThatLeavesNoRoomIsAWarning() {
    String table =
        "| A very long heading | Another long heading |\n| --- | --- |\n| 1 | 2 |\n| 3 | 4 |\n";

    assertThat(run("segment", "a.md", table, "{'maxSize':40}").warnings())
        .containsExactly("header_not_repeated");
  }

  @Test
  void theStagesComeInOrder() {
    Set<String> stages = new LinkedHashSet<>();
    Monitor monitor =
        new Monitor() {
          @Override
          public void progress(int percent, String stage) {
            stages.add(stage);
          }
        };

    Run.within(Limits.DEFAULT, monitor, "segment", "{}", Pdf.of("a", 2).bytes());

    assertThat(stages).containsExactly("converting", "segmenting", "tagging");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a.md   | text     | {'unit':'tokens'}              | is required with this unit
          a.md   | text     | {'maxSize':100,'overlap':51}   | 50 at most
          a.md   | text     | {'pages':'2'}                  | has 1 page
          a.txt  | ` `      | {}                             | has no text
          a.html | <p>text  | {}                             | needs a server
          a.rtf  | {\\rtf1} | {}                             | Save it as docx
          a.pdf  | text     | {}                             | is not a PDF
          """)
  void aRefusalNamesItsCause(String name, String content, String options, String cause) {
    assertThatThrownBy(() -> run("segment", name, content, options))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining(cause);
  }

  private static Answer run(String tool, String name, String text, String options) {
    List<Source> files = List.of(Source.of(name, text.getBytes(UTF_8)));
    return Run.request(
        Limits.DEFAULT, Monitor.NONE, new Request(tool, files, options.replace('\'', '"'), 0));
  }

  private static List<String> fields(JsonObject result, String... names) {
    return result.get("segments").asArray().values().stream()
        .map(JsonValue::asObject)
        .map(segment ->
            Stream.of(names)
                .map(name -> segment.get(name).toString().replace("\"", ""))
                .collect(Collectors.joining(" ")))
        .toList();
  }
}
