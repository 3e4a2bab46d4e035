package io.pdfworks.engine.tools.stamps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
  private static List<String> numbered(String options, int pages) throws IOException {
    return Run.tool("page-numbers", options, Ink.emptyPages(pages)).pages();
  }

  private static Answer named(String name, String options) {
    List<Source> files = List.of(Source.of(name, Ink.emptyPages(1).bytes()));
    return Run.request(
        Limits.DEFAULT, Monitor.NONE, new Request("header-footer", files, options, Run.NOW));
  }

  @Test
  void placeholdersAreFilledIn() throws IOException {
    assertThat(numbered("{'format':'{page}/{pages} {date} {filename}'}", 2))
        .containsExactly("1/22023-11-14a.pdf", "2/22023-11-14a.pdf");
  }

  @Test
  void countingStartsAtTheFirstStampedPageAndPassesOverNone() throws IOException {
    assertThat(numbered("{'format':'{page}of{pages}','pages':'4,2,2','start':7}", 5))
        .containsExactly("", "7of10", "", "9of10", "");
  }

  @ParameterizedTest
  @CsvSource({
    "lower-roman,4,iv",
    "upper-roman,1994,MCMXCIV",
    "lower-roman,0,0",
    "upper-roman,4000,4000"
  })
  void romanNumeralsGiveWayToDigitsOutsideTheirRange(String numerals, int start, String expected)
      throws IOException {
    assertThat(numbered("{'numerals':'" + numerals + "','start':" + start + "}", 1))
        .containsExactly(expected);
  }

  @Test
  void mirroringSwapsSidesOnEvenPages() throws IOException {
    Answer answer =
        Run.tool(
            "page-numbers",
            "{'position':'bottom-right','mirror':true," + Ink.RED + "}",
            Ink.emptyPages(2));

    assertThat(Ink.on(answer, 1).left()).isGreaterThan(150);
    assertThat(Ink.on(answer, 2).right()).isLessThan(50);
  }

  @Test
  void doubledBracesAreLiteral() throws IOException {
    assertThat(numbered("{'format':'{{page}} {{{page}}}'}", 1)).containsExactly("{page}{1}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{total}", "{}", "a { b", "a } b", "{page"})
  void anUnknownPlaceholderIsRefusedWithTheKnownOnes(String format) {
    ToolException refusal =
        Run.refusal("header-footer", "{'footerLeft':'" + format + "'}", Ink.emptyPages(1).bytes());

    assertThat(refusal.param()).isEqualTo("footerLeft");
    assertThat(refusal).hasMessageContaining("{page}, {pages}, {date}, {filename}");
  }

  @Test
  void aFileNameIsTextAndNeverAFormat() throws IOException {
    assertThat(named("folder/{page} }}\n(x.pdf", "{\"format\":\"{filename}\"}").pages())
        .containsExactly("{page}}}(x.pdf");
  }

  @Test
  void aFileNameThatNoFontCanWriteIsNamedInTheError() throws IOException {
    assertThatThrownBy(() -> named("x\ue000.pdf", "{\"format\":\"{filename}\"}"))
        .hasMessageContaining("The file name “x\ue000.pdf”")
        .hasMessageContaining("U+E000");
    assertThat(named("x\ue000.pdf", "{\"format\":\"{page}\"}").pages()).containsExactly("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "header-footer|{}|format",
        "header-footer|{'format':'a','headerCenter':'b'}|position",
        "header-footer|{'footerRight':'\ue000'}|footerRight",
        "page-numbers|{'format':' '}|format",
        "page-numbers|{'color':'red'}|color",
        "bates|{'suffix':'\ue000'}|suffix",
        "watermark|{}|text",
        "watermark|{'text':'\u200b'}|text",
        "watermark|{'text':'a','scale':0}|scale"
      })
  void aBadOptionIsNamed(String tool, String options, String param) {
    ToolException refusal = Run.refusal(tool, options, Ink.emptyPages(1).bytes());

    assertThat(refusal.code()).isEqualTo(ToolException.Code.INVALID_OPTION);
    assertThat(refusal.param()).isEqualTo(param);
  }

  @Test
  void textHasALimit() {
    assertThat(
            Run.refusal(
                "watermark", "{'text':'" + "x".repeat(1001) + "'}", Ink.emptyPages(1).bytes()))
        .hasMessageContaining("1,000 characters");
  }

  @Test
  void choosingNoPageIsWarnedOf() {
    assertThat(Run.tool("page-numbers", "{'pages':'even'}", Ink.emptyPages(1)).warnings())
        .containsExactly("nothing_changed");
  }
}
