package io.pdfworks.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.ToolException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Zebulon      | ⟦ZEBULON⟧ and ⟦zebulon⟧s
          Zebulon      | ⟦Zebu-¶lon⟧, ⟦Zebu- ¶ lon⟧s, ⟦Ze\u00adbu\u200blon⟧, not Zebu-lon
          Zebulon      | to ⟦Z e b u l o n⟧ and ⟦Zebu¶lon⟧ and ⟦Ｚｅｂｕｌｏｎ⟧
          the          | cat hello
          12345678     | no. ⟦1234 5678⟧, not 91234 5678
          John  Smith  | ⟦John\u00a0Smith⟧, ⟦JohnSmith⟧, ⟦John¶Smith⟧son
          office       | ⟦oﬃce⟧
          fice         | o⟦ﬃce⟧
          Müller       | ⟦MULLER⟧ ⟦Mu\u0308ller⟧ ⟦M¨uller⟧
          José         | ⟦Jose\u0301⟧, ⟦Jos´e⟧
          Émile        | ⟦´Emile⟧
          Martínez     | ⟦Mart´ınez⟧
          O'Brien      | ⟦O’Brien⟧ ⟦O´Brien⟧ OBrien
          Smith-Jones  | ⟦Smith–Jones⟧ ⟦Smith-¶Jones⟧ ⟦Smith\u00adJones⟧ SmithJones
          Straße       | ⟦STRASSE⟧
          Οδυσσεύς     | ⟦ΟΔΥΣΣΕΥΣ⟧
          Иван         | ⟦ИВАН⟧ов
          محمد         | ⟦ﻣﺤﻤﺪ⟧ ⟦مُحَمَّد⟧
          山田太郎      | 私は⟦山田¶太郎⟧です
          ガス          | ⟦ｶﾞｽ⟧ カス
          가            | 각 ⟦\u1100\u1161⟧
          -5           | 5 ⟦-5⟧
          --           | a - b ⟦--⟧ c
          aa           | ⟦aa⟧⟦aa⟧a
          """)
  void aTermIsFoundHoweverItWasTypeset(String term, String marked) {
    Found.assertFindsMarked(marked, Found.terms(term));
  }

  @Test
  void matchCaseMindsCaseAndAccentsButNotHowTheyAreEncoded() {
    Found.assertFindsMarked(
        "⟦José⟧ JOSÉ Jose ⟦Jose\u0301⟧",
        Query.of(List.of("José"), List.of(), List.of(), true, false));
  }

  @Test
  void aWholeWordEndsAtPunctuationAndFootnotes() {
    Found.assertFindsMarked(
        "⟦Ann⟧, Anna, Joann, ⟦Ann⟧'s, ⟦Ann⟧¹, ⟦ann⟧_cv.pdf",
        Query.of(List.of("Ann"), List.of(), List.of(), false, true));
  }

  @Test
  void noMatchCrossesABarrier() {
    Query query = Query.of(List.of("a b"), List.of("a.*b"), List.of(), false, false);
    assertThat(Found.in("a" + Query.BARRIER + "b", query)).isEmpty();
  }

  @Test
  void cuttingAMatchOutLeavesNoNewOne() {
    assertThat(Found.terms("secret").without("a secSECRETret b", Found.PROGRESS)).isEqualTo("a  b");
  }

  @Test
  void phrasesAreWholeWordsAndShareWhatWasMatched() {
    Query query = Query.of(List.of("Acme", "absent"), List.of(), List.of(), true, false);
    Found.assertFindsMarked(
        "⟦Acme⟧ ACME ⟦JOHN DOE⟧ john does", query.withPhrases(List.of("John Doe", " ")));
    assertThat(query.matched()).extracting(Needle::param).containsExactly("terms[0]", "phrases[0]");
    assertThat(Found.terms().withPhrases(List.of("\n")).isEmpty()).isTrue();
  }

  @Test
  void thousandsOfTermsAreEachFoundWhereTheyStand() {
    List<String> terms = IntStream.range(10_000, 15_000).mapToObj(n -> "case" + n).toList();
    Query query = Query.of(terms, List.of(), List.of(), false, false);
    assertThat(Found.in(String.join(", ", terms), query)).isEqualTo(terms);
  }

  @Test
  void aBlankTermIsRefusedByItsPlace() {
    assertThatThrownBy(() -> Found.terms("a", " \u200b"))
        .isInstanceOfSatisfying(
            ToolException.class, refusal -> assertThat(refusal.param()).isEqualTo("terms[1]"));
  }
}
