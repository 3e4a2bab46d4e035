package io.pdfworks.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.ToolException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '~',
      textBlock =
          """
          [A-Z]{2}-\\d{4}      ¦ ⟦AB-1234⟧ ⟦cd–5678⟧ ⟦EF-¶9012⟧ G-1234
          John Smith           ¦ ⟦john¶smith⟧ ⟦John   Smith⟧
          Zebulon              ¦ ⟦Zebu-¶lon⟧
          M[üö]ller            ¦ ⟦Müller⟧ ⟦MÖLLER⟧ Miller
          Stra\\u00dfe \\d+    ¦ ⟦STRASSE 12⟧
          Mr\\. \\w+           ¦ ⟦Mr. Иванов⟧, hello
          [А-Я]+               ¦ ⟦Иван⟧ Ivan
          \\p{Lu}{3}\\d        ¦ ⟦ABC1⟧
          (?-i)[A-Z]{3}        ¦ abc ⟦ABC⟧
          ^Name:[^\\n]*        ¦ a Name: b¶⟦Name: Ann Lee⟧¶Age
          x*                   ¦ a⟦xx⟧b
          (?<year>\\d{4})\\Q.*\\E ¦ ⟦2024.*⟧ 2024ab
          a{,2}b{x}            ¦ ⟦aab{x}⟧
          [\\w.-]+@[]a]        ¦ ⟦j.d-e@]⟧
          [\\x{1000}-\\x{2000}] ¦ a⟦ᲀ⟧
          """)
  void aPatternSeesFoldedText(String pattern, String marked) {
    Found.assertFindsMarked(marked, Found.pattern(pattern));
  }

  @Test
  void aWholeWordIsFoundEvenIfAShorterChoiceComesFirst() {
    Found.assertFindsMarked(
        "⟦category⟧ cats bobcat ⟦cat⟧",
        Query.of(List.of(), List.of("cat|category"), List.of(), false, true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          secret(?=x)                  ¦ looks ahead
          (?<!x)secret                 ¦ looks ahead
          (secret)\\1                  ¦ refers back
          ((secret{100}){100}){100}    ¦ too large
          secret{99999999999}          ¦ too large
          (secret                      ¦ missing closing )
          [secret                      ¦ ends too soon
          secret\\y                    ¦ invalid escape
          *secret                      ¦ missing argument
          sec(?-i)ret                  ¦ at its very start
          """)
  void aPatternThatCannotBeRunIsRefusedWithoutBeingRepeated(String pattern, String cause) {
    assertThatThrownBy(() -> Query.of(List.of(), List.of("a", pattern), List.of(), false, false))
        .hasMessageContaining(cause)
        .hasMessageNotContaining("secret")
        .isInstanceOfSatisfying(
            ToolException.class, refusal -> assertThat(refusal.param()).isEqualTo("patterns[1]"));
  }

  @Test
  void aPatternThatBacktrackingCannotFinishIsAnswered() {
    assertThat(Found.in("a".repeat(50_000) + "!", Found.pattern("(a+)+b"))).isEmpty();
  }

  @Test
  void aPatternThatReadsToTheEndForEachMatchIsStopped() {
    assertThatThrownBy(() -> Found.in("a".repeat(50_000), Found.pattern("a.*b{200}|a")))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining("takes too long");
  }
}
