package io.pdfworks.engine.tools.forms;

import static io.pdfworks.engine.tools.forms.Blank.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Engine;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.PackagedHost;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopiesTest {
  private static final byte[] FORM =
      Blank.of(
              "/T(first_name)/TU(Given name)" + TEXT,
              "/T(zip)/MaxLen 5" + TEXT,
              "/T(agree)/FT/Btn" + Blank.button("Yes"),
              "/T(tags)/FT/Ch/Ff 2097152/Opt[(a)(b, c)(d)]" + Blank.BOX)
          .pdf()
          .bytes();

  @Test
  void valuesThatDoNotFitAreWarnedOfByRow() {
    String tooLong = "word ".repeat(100) + "\n";
    String csv = "first_name\n" + tooLong + "Al\n" + tooLong + "Bo\n";

    assertThat(Run.tool("fill-form", "{}", FORM, csv.getBytes(UTF_8)).result.warnings())
        .singleElement()
        .satisfies(warning -> {
          assertThat(warning.code()).isEqualTo("value_does_not_fit");
          assertThat(warning.message()).startsWith("Rows 2, 4: ").contains("“first_name”");
        });
  }

  @Test
  void eachRowFillsACopyAndTheNamesSortInOrder() throws IOException {
    String csv = "Guests\nFirst Name;AGREE;tags\nZoë;x;\"d;a\"\n\n" + "../Ann;;b, c\n".repeat(10);
    Map<String, Answer> copies =
        Run.tool(
                "fill-form",
                "{'nameColumn':'first name','values':{'zip':'0150'}}",
                FORM,
                csv.getBytes(UTF_8))
            .parts();

    assertThat(List.copyOf(copies.keySet()))
        .hasSize(11)
        .isSorted()
        .startsWith("a-01-Zoë.pdf", "a-02-_._Ann.pdf");
    assertThat(copies.get("a-01-Zoë.pdf").fields())
        .containsExactly("first_name=Zoë", "zip=0150", "agree=Yes", "tags=[d, a]");
    assertThat(copies.get("a-11-_._Ann.pdf").fields())
        .containsExactly("first_name=../Ann", "zip=0150", "agree=Off", "tags=[b, c]");
  }

  @Test
  void anExportFillsTheFormWithTheSameValues() throws IOException {
    Answer filled =
        Run.tool(
            "fill-form",
            "{'values':{'first_name':' =A1; @x ','zip':'-007','agree':true,'tags':['b, c','d']}}",
            FORM);
    Answer copies =
        Run.tool(
            "fill-form", "{}", FORM, Run.tool("form-data", "{'format':'csv'}", filled.bytes).bytes);

    assertThat(copies.parts().get("a-1.pdf").fields()).isEqualTo(filled.fields());
    assertThat(copies.warnings()).isEmpty();
  }

  @Test
  void aColumnMayBeHeadedByATooltipAndOthersAreLeftWithAWarning() throws IOException {
    Answer copies =
        Run.tool("fill-form", "{}", FORM, "given name,email\nAnn,a@example.com".getBytes(UTF_8));

    assertThat(copies.parts().get("a-1.pdf").fields()).contains("first_name=Ann");
    assertThat(copies.result.warnings().toString()).contains("columns_ignored", "“email”");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          zip,agree/1,x//123456,x   | row 4, column “zip”
          zip,agree/1,maybe/2,later | row 3, column “agree”
          zip,first_name/1,\uE000   | row 2, column “first_name”
          zip,agre/1,x              | The nearest are “agree”
          zip,ZIP/1,2               | two columns
          postcode,ok/1,x           | no header row
          zip,agree                 | no rows
          """)
  void aBadTableIsRefusedBeforeAnythingIsWritten(String rows, String message) {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    List<Source> files =
        List.of(
            Source.of("a.pdf", FORM), Source.of("b.csv", rows.replace('/', '\n').getBytes(UTF_8)));
    Engine engine = new Engine(Limits.DEFAULT, new PackagedHost());

    assertThatThrownBy(() ->
            engine.run(
                new Request("fill-form", files, "{}", Run.NOW), written::write, Monitor.NONE))
        .isInstanceOf(ToolException.class)
        .hasMessageContainingAll("“b.csv”", message);
    assertThat(written.size()).isZero();
  }

  @Test
  void aTotalBelowTheRowsIsPointedOut() throws IOException {
    Answer copies =
        Run.tool(
            "fill-form",
            "{}",
            FORM,
            "```csv\nfirst_name,zip\nAnn,1\nBo,2\nTotal,\n```".getBytes(UTF_8));

    assertThat(copies.parts()).hasSize(3);
    assertThat(copies.result.warnings().toString()).contains("unusual_row", "Row 5");
  }

  @Test
  void rowsPastTheLimitAreRefused() {
    assertThat(Run.refusal("fill-form", "{}", FORM, ("zip\n" + "1\n".repeat(5001)).getBytes(UTF_8)))
        .hasMessageContaining("5,000 rows");
  }
}
