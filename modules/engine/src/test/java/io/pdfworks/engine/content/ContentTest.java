package io.pdfworks.engine.content;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.cos.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContentTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
              0.500 -0.25 10.0 -0.0 100 007.10 c   | .5 -.25 10 0 100 7.1 c
              BT /F1 12 Tf [ (a b) -20 <28 5c4> ] TJ | BT/F1 12 Tf[(a b)-20(\\(\\\\@)]TJ
              /P << /MCID 0 /On true >> BDC EMC    | /P<</MCID 0/On true>>BDC EMC
              1.2.3 --4.0 +5.0 m                   | 1.2.3 --4.0 +5.0 m
              1e-5 1.0 m | 1e-5 1.0 m
          1,5 1.0 m | 1,5 1.0 m
          (never   closed Tj                   | (never   closed Tj
              1.0   2.0                            | 1.0   2.0
              1.0 w BI /W 1 /H 1 ID x EI           | 1.0 w BI /W 1 /H 1 ID x EI
          """)
  void minifyingKeepsEveryValueAndLeavesDoubtfulContentAlone(String content, String expected) {
    assertThat(new String(Minifier.minify(bytes(content)).toArray(), ISO_8859_1).trim())
        .isEqualTo(expected);
  }

  @Test
  void stringsAreUnescaped() {
    Operations operations = new Operations(bytes("(a\\051\\n(b)\\\r\nc\\q) Tj"));
    operations.next();

    assertThat(operations.string(0)).asString(ISO_8859_1).isEqualTo("a)\n(b)cq");
  }

  @Test
  void imageDataThatLooksLikeOperatorsIsSteppedOver() {
    String plain = "BI /W 8 /H 1 /BPC 8 /CS /G ID  EI q q  EI ";
    String compressed = "BI /W 1 /H 1 /F /Fl ID x EI \u00ff\u00fe q EI ";

    assertThat(OpenState.of(bytes(plain + compressed + "BT")))
        .isEqualTo(new OpenState(0, 0, 0, true, false));
  }

  @Test
  void unbalancedContentSaysWhatItLacks() {
    assertThat(OpenState.of(bytes("Q Q q q q (Q) Tj % Q\n /A BMC 0 0 9 9 re W")))
        .isEqualTo(new OpenState(2, 3, 1, false, true));
  }

  @ParameterizedTest
  @CsvSource({"1 0 0, true", "(a) Tj, true", "(a, false", "q % note, false"})
  void contentMayEndInsideAStringOrAComment(String content, boolean clean) {
    assertThat(Operations.endsBetweenTokens(bytes(content))).isEqualTo(clean);
  }

  private static Bytes bytes(String content) {
    return new Bytes(content.getBytes(ISO_8859_1));
  }
}
