package io.pdfworks.engine.edit.content;

import static io.pdfworks.engine.edit.content.Shown.edit;
import static io.pdfworks.engine.edit.content.Shown.lines;
import static io.pdfworks.engine.edit.content.Shown.page;
import static io.pdfworks.engine.edit.content.Shown.replace;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplaceTextTest {
  @ParameterizedTest
  @CsvSource({
    "false, false, Dog dog dogalogue",
    "true, false, Cat dog dogalogue",
    "false, true, Dog dog catalogue"
  })
  void heedsCaseAndWholeWords(boolean matchCase, boolean wholeWord, String expected)
      throws IOException {
    Answer answer =
        edit(
            page(lines("Cat cat catalogue")),
            "{'type': 'replace-text', 'find': 'cat', 'replace': 'dog', 'matchCase': %s, 'wholeWord': %s}"
                .formatted(matchCase, wholeWord));

    assertThat(new Shown(answer).text).isEqualTo(expected);
  }

  @Test
  void leavesAccentsAloneAndSaysThatNothingMatched() throws IOException {
    Answer answer = replace(page(lines("r\\351sum\\351")), "resume", "stop");

    assertThat(new Shown(answer).text).isEqualTo("résumé");
    assertThat(answer.warnings()).containsExactly("term_not_found");
  }

  @Test
  void laterEditsSeeWhatEarlierOnesWrote() throws IOException {
    Answer answer =
        edit(
            page(lines("one")),
            "{'type': 'change-text', 'page': 1, 'id': 1, 'text': 'two more'},"
                + "{'type': 'replace-text', 'find': 'two', 'replace': 'three'}");

    assertThat(new Shown(answer).text).isEqualTo("three more");
  }

  @Test
  void aSharedLetterheadChangesOnlyOnTheChosenPages() throws IOException {
    Answer answer =
        edit(
            letterhead(),
            "{'type': 'replace-text', 'find': 'Acme', 'replace': 'Apex', 'pages': '2'}");

    assertThat(answer.pages()).containsExactly("Acme", "Apex");
  }

  @Test
  void aLetterheadThatNoPageShowsAnyMoreLeavesTheFile() throws IOException {
    Answer answer = replace(letterhead(), "Acme", "Apex");

    assertThat(answer.pages()).containsExactly("Apex", "Apex");
    assertThat(answer.everything()).doesNotContain("Acme");
  }

  @Test
  void saysThatTheTextOfAScanIsLeft() throws IOException {
    Answer answer = replace(page("3 Tr " + lines("scanned words")), "scanned", "typed");

    assertThat(new Shown(answer).text).isEqualTo("scanned words");
    assertThat(answer.warnings()).containsExactly("pages_not_searched");
  }

  @Test
  void aWholeWordIsNoPartOfANumber() throws IOException {
    Answer answer =
        edit(
            page(lines("1 of 1,000.00 in 1.1")),
            "{'type': 'replace-text', 'find': '1', 'replace': '7', 'wholeWord': true}");

    assertThat(new Shown(answer).text).isEqualTo("7 of 1,000.00 in 1.1");
  }

  @Test
  void findsAWordWhoseOwnHyphenEndsALine() throws IOException {
    Pdf file =
        page(lines("The parties have read all of the terms and they will re-", "sign today."));

    assertThat(new Shown(replace(file, "will  re-sign", "agree")).text.replace('\n', ' '))
        .endsWith("they agree today.");
  }

  @Test
  void saysThatAMatchInACommentIsLeft() {
    Pdf file =
        page(lines("Acme"))
            .page(1, "/Annots[<</Subtype/Text/Rect[0 0 20 20]/Contents(Ask Acme)>>]");

    assertThat(replace(file, "Acme", "Apex").result.warnings().getFirst().message())
        .contains("comments", "Pages: 1");
  }

  @Test
  void aPreviewIsThatPageAlone() throws IOException {
    Answer answer =
        Run.tool(
            "edit",
            "{'preview': 2, 'edits': [{'type': 'replace-text', 'find': 'p', 'replace': 'q'}]}",
            Pdf.of("p", 3));

    assertThat(answer.pages()).containsExactly("q2");
    assertThat(answer.warnings()).isEmpty();
  }

  private static Pdf letterhead() {
    return Pdf.of("p", 2).add(2, "/Resources<</XObject<</Head 1000 0 R>>>>").stream(
            1000,
            "/Subtype/Form/BBox[0 0 200 100]/Resources<</Font<</F1 3 0 R>>>>",
            "BT /F1 10 Tf 20 50 Td (Acme) Tj ET")
        .content(1, "/Head Do")
        .content(2, "/Head Do");
  }
}
