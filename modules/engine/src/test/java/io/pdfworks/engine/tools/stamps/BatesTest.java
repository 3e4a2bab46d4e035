package io.pdfworks.engine.tools.stamps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Result;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatesTest {
  private static byte[] pages(int count) {
    return Ink.emptyPages(count).bytes();
  }

  private static String index(Answer answer) {
    assertThat(answer.result.artifacts())
        .extracting(Result.Artifact::kind)
        .containsExactly("bates-index");
    return new String(answer.result.artifacts().get(0).content(), UTF_8);
  }

  @Test
  void numbersRunOnAcrossFiles() throws IOException {
    Answer answer =
        Run.tool(
            "bates", "{'prefix':'S-','suffix':'-X','start':91,'digits':4}", pages(2), pages(1));

    assertThat(answer.parts().keySet()).containsExactly("S-0091-X.pdf", "S-0093-X.pdf");
    assertThat(answer.parts().get("S-0091-X.pdf").pages()).containsExactly("S-0091-X", "S-0092-X");
    assertThat(answer.parts().get("S-0093-X.pdf").pages()).containsExactly("S-0093-X");
    assertThat(index(answer))
        .isEqualTo(
            String.join(
                "\r\n",
                "\ufefffile,output,first,last,pages,note",
                "a.pdf,S-0091-X.pdf,S-0091-X,S-0092-X,2,",
                "b.pdf,S-0093-X.pdf,S-0093-X,S-0093-X,1,",
                ""));
  }

  @Test
  void numbersOutgrowTheirDigitsAndNamesStillSort() throws IOException {
    Answer answer = Run.tool("bates", "{'start':99,'digits':2}", pages(2), pages(1));

    assertThat(answer.parts().keySet()).containsExactly("099.pdf", "101.pdf");
    assertThat(answer.parts().get("099.pdf").pages()).containsExactly("99", "100");
  }

  @Test
  void anUnreadableFileTakesNoNumbers() throws IOException {
    Answer answer = Run.tool("bates", "{}", pages(1), Pdf.bytes("no PDF"), pages(1));

    assertThat(answer.parts().keySet()).containsExactly("000001.pdf", "000002.pdf");
    assertThat(answer.warnings()).containsExactly("file_skipped");
    assertThat(index(answer).lines().toList().get(2)).startsWith("b.pdf,,,,0,").contains("Skipped");
  }

  @Test
  void whereNoFileCanBeReadThatIsTheError() {
    assertThat(Run.refusal("bates", "{}", new byte[0], Pdf.bytes("no PDF")).code())
        .isEqualTo(ToolException.Code.EMPTY_FILE);
  }

  @Test
  void aPrefixCannotLeadOutOfTheFolder() {
    assertThat(Run.tool("bates", "{'prefix':'../x/'}", pages(1)).result.filename())
        .isEqualTo("_._x_000001.pdf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "=1+1.pdf|'=1+1.pdf",
        "` @x.pdf`|\" '@x.pdf\"",
        "-2.pdf|'-2.pdf",
        "a-b.pdf|a-b.pdf",
        "a, \"b\".pdf|\"a, \"\"b\"\".pdf\"",
        "a;=1.pdf|\"a;'=1.pdf\""
      })
  void theIndexHoldsNamesAsText(String name, String cell) {
    Request request =
        new Request("bates", List.of(Source.of(name, pages(1))), "{\"prefix\":\"+\"}", Run.NOW);

    assertThat(index(Run.request(Limits.DEFAULT, Monitor.NONE, request)))
        .endsWith("\n" + cell + ",'+000001.pdf,'+000001,'+000001,1,\r\n");
  }

  @Test
  void aBackgroundClearsTheWayOnADarkPage() throws IOException {
    Pdf red = Ink.emptyPages(1).content(1, "1 0 0 rg 0 0 200 100 re f");
    int bare = Ink.on(Run.tool("bates", "{}", red), 1).pixels();

    assertThat(Ink.on(Run.tool("bates", "{'background':true}", red), 1).pixels())
        .isLessThan(bare - 1200);
  }
}
