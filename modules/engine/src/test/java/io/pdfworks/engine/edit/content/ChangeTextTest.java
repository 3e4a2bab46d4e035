package io.pdfworks.engine.edit.content;

import static io.pdfworks.engine.edit.content.Shown.edit;
import static io.pdfworks.engine.edit.content.Shown.lines;
import static io.pdfworks.engine.edit.content.Shown.listed;
import static io.pdfworks.engine.edit.content.Shown.page;
import static io.pdfworks.engine.edit.content.Shown.replace;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChangeTextTest {
  private static final String CLAUSE =
      lines(
          "The tenant shall pay the rent on the first day of each",
          "month to the account that the landlord has given in",
          "writing, without any deduction.");

  @Test
  void listsAParagraphAsOneTextWithItsLook() {
    JsonObject paragraph = listed(page("1 0 0 rg " + CLAUSE), "text").get(0).asObject();

    assertThat(paragraph.getString("text", "")).contains("of each month to").doesNotContain("\n");
    assertThat(paragraph.toString())
        .contains("\"lines\":3", "\"fontSize\":10", "\"color\":\"#ff0000\"", "\"align\":\"left\"");
  }

  @Test
  void removesTheOldWordAndLeavesTheOtherLinesWhereTheyWere() throws IOException {
    Shown before = new Shown(edit(page(CLAUSE), ""));
    Answer answer = replace(page(CLAUSE), "account", "bank");
    Shown after = new Shown(answer);

    assertThat(after.text).isEqualTo(before.text.replace("account", "bank"));
    assertThat(answer.everything()).doesNotContain("account");
    assertThat(answer.warnings()).isEmpty();
    assertThat(after.word("tenant")).isEqualTo(before.word("tenant"));
    assertThat(after.word("deduction.")).isEqualTo(before.word("deduction."));
    assertThat(after.word("bank").left()).isCloseTo(before.word("account").left(), within(0.01));
    assertThat(after.word("bank").font()).isEqualTo("Helvetica");
  }

  @Test
  void wrapsLongerTextInTheParagraphsWidth() throws IOException {
    Shown after =
        new Shown(
            replace(page(CLAUSE), "the rent", "the whole of the rent and every other charge"));

    assertThat(after.text.replace('\n', ' '))
        .isEqualTo(
            "The tenant shall pay the whole of the rent and every other charge on the first day of each"
                + " month to the account that the landlord has given in writing, without any deduction.");
    assertThat(after.words).allMatch(word -> word.left() >= 49.99 && word.right() < 325);
    assertThat(after.words.stream().map(word -> Math.round(word.baseline())).distinct())
        .isSubsetOf(300L, 288L, 276L, 264L);
  }

  @Test
  void keepsJustifiedLinesFlush() throws IOException {
    String justified =
        "BT /F1 10 Tf 12 TL 50 300 Td (one two three four five six seven eight nine ten) Tj T* "
            + "(ten nine eight seven six five four three two one) Tj T* (the end) Tj ET";
    double edge = new Shown(edit(page(justified), "")).word("ten").right();

    Shown after = new Shown(replace(page(justified), "two three", "two tree"));

    assertThat(after.word("ten").right()).isCloseTo(edge, within(0.05));
  }

  @Test
  void newWordsTakeTheLookOfThoseThatTheyReplace() throws IOException {
    Pdf file =
        page(
            "BT /F1 10 Tf 50 300 Td (Pay ) Tj /F2 10 Tf 0 0 1 rg (Smith) Tj /F1 10 Tf 0 g ( by Friday) Tj ET");

    Shown after = new Shown(replace(file, "Smith", "Johnson"));

    assertThat(after.text).isEqualTo("Pay Johnson by Friday");
    assertThat(after.word("Johnson").font()).isEqualTo("Helvetica-Bold");
    assertThat(after.colorsOf(after.word("Johnson"))).contains(0x0000ff);
    assertThat(after.word("Friday").font()).isEqualTo("Helvetica");
    assertThat(after.colorsOf(after.word("Friday"))).contains(0).doesNotContain(0x0000ff);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Łukasz", "Иван", "東京", "שלום", "مرحبا"})
  void usesTheNearestFontForMissingLettersAndSaysSo(String name) throws IOException {
    Answer answer = replace(page(lines("Dear Smith today")), "Smith", name);

    assertThat(Normalizer.normalize(new Shown(answer).text, Normalizer.Form.NFKC))
        .contains("Dear", name, "today");
    assertThat(answer.warnings()).containsExactly("font_substituted");
  }

  @Test
  void doesNotTrustASubsetToHaveLettersThatItNeverShowed() throws IOException {
    byte[] file =
        Run.tool(
                "edit",
                "{'edits': [{'type': 'add-text', 'page': 1, 'x': 50, 'y': 280, 'width': 200, 'height': 30, 'text': 'listen here'}]}",
                page(""))
            .bytes;
    Function<String, Answer> saying =
        word ->
            Run.tool(
                "edit",
                "{'edits': [{'type': 'replace-text', 'find': 'listen', 'replace': '"
                    + word
                    + "'}]}",
                file);

    assertThat(new Shown(saying.apply("silent")).text).isEqualTo("silent here");
    assertThat(saying.apply("silent").warnings()).isEmpty();
    assertThat(new Shown(saying.apply("quiet")).text).isEqualTo("quiet here");
    assertThat(saying.apply("quiet").result.warnings().getFirst().message())
        .contains("“q”, “u”")
        .doesNotContain("“i”");
  }

  @Test
  void aCentredTitleStaysCentredAndAnAmountKeepsItsRightEdge() throws IOException {
    Pdf file =
        page("BT /F1 10 Tf 186.38 350 Td (Lease) Tj ET BT /F1 10 Tf 300 200 Td (950.00) Tj ET");
    double edge = new Shown(edit(file, "")).word("950.00").right();

    Shown.Word title = new Shown(replace(file, "Lease", "Agreement")).word("Agreement");
    Shown.Word amount = new Shown(replace(file, "950", "12,950")).word("12,950.00");

    assertThat((title.left() + title.right()) / 2).isCloseTo(200, within(0.1));
    assertThat(amount.right()).isCloseTo(edge, within(0.05));
  }

  @Test
  void theLinesOfAnAddressStayApart() throws IOException {
    Pdf file = page(lines("Northwind Traders", "12 Mill Lane", "Leeds"));

    assertThat(new Shown(replace(file, "Traders", "Trading Company Limited")).text)
        .isEqualTo("Northwind Trading Company Limited\n12 Mill Lane\nLeeds");
  }

  @Test
  void aWordThatMovesDownIsNotHiddenByTheNextLinesBackground() throws IOException {
    Pdf file =
        page(
            "BT /F1 10 Tf 50 300 Td (The tenant shall pay the rent on the first day of each) Tj ET"
                + " 1 g 50 285 300 12 re f 0 g BT /F1 10 Tf 50 288 Td (month.) Tj ET");

    Shown after = new Shown(replace(file, "the rent", "the rent and all other charges"));

    assertThat(after.word("each").baseline()).isCloseTo(288, within(0.01));
    assertThat(after.colorsOf(after.word("each"))).contains(0);
  }

  @Test
  void textThatOutgrowsItsClipIsStillSeen() throws IOException {
    Shown after =
        new Shown(
            replace(
                page("q 48 295 40 15 re W n " + lines("Total") + "Q"),
                "Total",
                "Total amount payable"));

    assertThat(after.colorsOf(after.word("payable"))).contains(0);
  }

  @Test
  void wordsUnderABoxStayUnderIt() throws IOException {
    Pdf file = page(lines("Pay Hidden by Friday") + "1 g 69 295 34 15 re f");
    assertThat(listed(file, "text").toString()).doesNotContain("Hidden");

    Shown after = new Shown(replace(file, "Pay", "To"));

    assertThat(after.word("Hidden").left()).isCloseTo(70, within(0.1));
    assertThat(after.colorsOf(after.word("Hidden"))).containsExactly(0xffffff);
  }

  @Test
  void aHighlightFromTheSameRunStaysWhereItWasPut() throws IOException {
    Answer answer =
        edit(
            page(lines("See terms")),
            "{'type': 'replace-text', 'find': 'See', 'replace': 'Please read all'},"
                + "{'type': 'highlight', 'page': 1, 'boxes': [{'x': 71, 'y': 297, 'width': 24, 'height': 12}]}");

    assertThat(
            answer.document().getPage(0).getAnnotations().getFirst().getRectangle().getLowerLeftX())
        .isCloseTo(71, within(1f));
  }

  @Test
  void warnsWhenWordsSlideOutFromUnderWhiteOutOfTheSameRun() {
    Answer answer =
        edit(
            page(lines("See terms")),
            "{'type': 'white-out', 'page': 1, 'x': 71, 'y': 297, 'width': 24, 'height': 12},"
                + "{'type': 'replace-text', 'find': 'See', 'replace': 'Please read all'}");

    assertThat(answer.warnings()).contains("markup_not_moved");
  }

  @Test
  void aFieldFollowsItsBlank() throws IOException {
    Pdf file =
        page(lines("See ________ now"))
            .page(1, "/Annots[<</Subtype/Widget/FT/Tx/T(name)/Rect[70.6 297 115 309]>>]");

    Answer answer = replace(file, "See", "Please ask");

    assertThat(
            (double)
                answer
                    .document()
                    .getPage(0)
                    .getAnnotations()
                    .getFirst()
                    .getRectangle()
                    .getLowerLeftX())
        .isCloseTo(new Shown(answer).word("________").left(), within(0.1));
  }

  @Test
  void theTextOfANumberedClauseKeepsItsIndent() throws IOException {
    Pdf file =
        page(
            "BT /F1 10 Tf 50 300 Td (9.) Tj 20 0 Td (The tenant shall pay the rent on the first day of each) Tj"
                + " 0 -12 Td (month.) Tj ET");

    assertThat(new Shown(replace(file, "9.", "10.")).word("The").left())
        .isCloseTo(70, within(0.01));
  }

  @Test
  void lettersThatOnlyMoveKeepTheirReplacementText() throws IOException {
    Pdf file =
        page("BT /F1 10 Tf 50 300 Td (old ) Tj /Span<</ActualText(Name)>>BDC (NAME) Tj EMC ET");

    assertThat(replace(file, "old", "newer").everything()).contains("/ActualText(Name)");
  }

  @Test
  void anUnderlineAndALinkFollowTheirWord() throws IOException {
    Pdf file =
        page("BT /F1 10 Tf 50 300 Td (See ) Tj (terms) Tj ET 1 0 0 rg 70.6 297.5 25 1 re f")
            .page(
                1,
                "/Annots[<</Subtype/Link/Border[0 0 0]/Rect[70.6 297 95.6 309]/A<</S/URI/URI(https://example.com)>>>>]");

    Answer answer = replace(file, "See", "Please read all");
    Shown after = new Shown(answer);
    Shown.Word terms = after.word("terms");

    assertThat(after.colorAt(80, 298)).isNotEqualTo(0xff0000);
    assertThat(after.colorAt(terms.left() + 10, 298)).isEqualTo(0xff0000);
    assertThat(
            (double)
                answer
                    .document()
                    .getPage(0)
                    .getAnnotations()
                    .getFirst()
                    .getRectangle()
                    .getLowerLeftX())
        .isCloseTo(terms.left(), within(0.1));
  }

  @Test
  void movesResizesAndRecoloursAParagraph() throws IOException {
    Shown after =
        new Shown(
            edit(
                page(CLAUSE),
                "{'type': 'change-text', 'page': 1, 'id': 1, 'fontSize': 14, 'color': '#008000',"
                    + " 'box': {'x': 100, 'y': 100, 'width': 150, 'height': 100}}"));

    assertThat(after.words).hasSize(26);
    assertThat(after.words)
        .allMatch(word -> word.left() >= 99.99 && word.right() <= 250.1 && word.baseline() < 200);
    assertThat(after.word("The").size()).isCloseTo(14, within(0.01));
    assertThat(after.colorsOf(after.word("tenant"))).contains(0x008000);
  }

  @ParameterizedTest
  @CsvSource({"90, 0 1 -1 0", "180, -1 0 0 -1", "270, 0 -1 1 0"})
  void turnedTextStaysOnItsLine(int degrees, String matrix) throws IOException {
    Pdf file =
        page("BT /F1 10 Tf " + matrix + " 200 200 Tm (an old note) Tj ET")
            .page(1, "/Rotate " + degrees);

    Shown after = new Shown(replace(file, "old", "updated"));

    assertThat(after.words.stream().map(Shown.Word::text).collect(Collectors.joining()))
        .isEqualTo("anupdatednote");
    assertThat(after.words)
        .allMatch(word -> Math.abs((degrees == 180 ? word.baseline() : word.left()) - 200) < 0.01);
  }

  @Test
  void textThatFollowsKeepsItsFontAndSpacing() throws IOException {
    Pdf file =
        page(
            "BT /F1 10 Tf 1 Tc 3 Tw 80 Tz 50 300 Td (first line) Tj 0 -100 Td (other words) Tj ET");
    Shown before = new Shown(edit(file, ""));

    Shown after = new Shown(replace(file, "first", "Ωmega"));

    assertThat(after.word("words").left()).isCloseTo(before.word("words").left(), within(0.01));
    assertThat(after.word("words").right()).isCloseTo(before.word("words").right(), within(0.01));
    assertThat(after.word("words").font()).isEqualTo("Helvetica");
  }

  @Test
  void warnsWhenTextRunsIntoTheNextParagraph() {
    Pdf file = page(CLAUSE + "BT /F2 10 Tf 50 255 Td (Repairs and upkeep of the premises) Tj ET");

    assertThat(replace(file, "any", "any ".repeat(30)).warnings())
        .containsExactly("text_overflows");
  }

  @Test
  void aSplitWordIsFoundWholeAndLosesItsHyphenWhenJoined() throws IOException {
    Pdf file = page(lines("The parties have read all of the terms of this agree-", "ment today."));

    Answer answer = replace(file, "all of the terms of this agreement", "this agreement");

    assertThat(new Shown(answer).text).isEqualTo("The parties have read this agreement today.");
    assertThat(answer.warnings()).containsExactly("hyphens_joined");
  }

  @Test
  void anEmptyTextDeletesTheParagraphAndWhatItsTagSaid() throws IOException {
    Pdf file = page("/Span<</ActualText(Obsolete)>>BDC " + lines("Obsolete") + "EMC");

    Answer answer = edit(file, "{'type': 'change-text', 'page': 1, 'id': 1, 'text': ''}");

    assertThat(answer.everything()).doesNotContain("Obsolete");
  }

  @Test
  void refusesAnIdThatThePageLacks() {
    ToolException refusal =
        Run.refusal(
            "edit",
            "{'edits': [{'type': 'change-text', 'page': 1, 'id': 2, 'text': 'x'}]}",
            page(CLAUSE).bytes());

    assertThat(refusal.param()).isEqualTo("edits[0].id");
    assertThat(refusal.getMessage()).contains("page 1 has 1 paragraph");
  }

  @Test
  void anyChangeOfWordsReadsBackAsTyped() throws IOException {
    Random random = new Random(5);
    List<String> words =
        List.of(listed(page(CLAUSE), "text").get(0).asObject().getString("text", "").split(" "));
    for (int round = 0; round < 60; round++) {
      List<String> changed = new ArrayList<>(words);
      for (int step = random.nextInt(6); step >= 0; step--) {
        int at = random.nextInt(changed.size());
        switch (random.nextInt(3)) {
          case 0 -> changed.remove(at);
          case 1 -> changed.add(at, words.get(random.nextInt(words.size())));
          default -> changed.set(at, changed.get(at).substring(1) + "ź");
        }
      }
      String text = String.join(" ", changed);

      Shown after =
          new Shown(
              edit(
                  page(CLAUSE),
                  "{'type': 'change-text', 'page': 1, 'id': 1, 'text': '" + text + "'}"));

      assertThat(after.text.replace('\n', ' ')).isEqualTo(text);
      assertThat(after.words).allMatch(word -> word.right() < 325);
    }
  }
}
