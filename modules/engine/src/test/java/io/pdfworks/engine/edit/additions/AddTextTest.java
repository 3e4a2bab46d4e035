package io.pdfworks.engine.edit.additions;

import static io.pdfworks.engine.edit.additions.Samples.boxed;
import static io.pdfworks.engine.edit.additions.Samples.edit;
import static io.pdfworks.engine.edit.additions.Samples.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.tools.stamps.Ink;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AddTextTest {
  private static Answer written(String text, String style) {
    return edit(Ink.emptyPages(1), boxed("add-text", "'text':'" + text + "'," + Ink.RED + style));
  }

  @ParameterizedTest
  @CsvSource({"0, 40, 30", "90, 20, 30", "180, 70, 20", "270, 30, 70"})
  void startsAtTheTopLeftOfItsBoxAsThePageIsDisplayed(int rotation, double left, double top)
      throws IOException {
    Pdf pdf =
        Ink.emptyPages(1)
            .page(1, "/CropBox[" + (rotation == 0 ? 0 : 10) + " 10 190 100]/Rotate " + rotation);

    Ink ink = Ink.on(edit(pdf, boxed("add-text", "'text':'LHH'," + Ink.RED)), 1);

    assertThat(ink.left()).isCloseTo(left + 1, within(1.0));
    assertThat(ink.top()).isCloseTo(top + 3, within(1.0));
    assertThat(ink.width()).isGreaterThan(2 * ink.height());
  }

  @Test
  void aSizeIsInPointsWhateverThePagesUnit() throws IOException {
    String text = boxed("add-text", "'text':'H','fontSize':30," + Ink.RED);

    // PDFBox draws a unit as a point.
    assertThat(Ink.on(edit(Ink.emptyPages(1).page(1, "/UserUnit 2"), text), 1).height())
        .isCloseTo(Ink.on(edit(Ink.emptyPages(1), text), 1).height() / 2, within(1.0));
  }

  @Test
  void wrapsAtTheWidthAndRunsOnBelowTheBox() throws IOException {
    Answer answer = written("alpha beta gamma delta epsilon zeta lambda sigma", "");

    assertThat(Samples.lines(answer))
        .containsExactly("alpha beta", "gamma delta", "epsilon zeta", "lambda sigma");
    assertThat(Ink.on(answer, 1).bottom()).isGreaterThan(80);
    assertThat(answer.warnings()).isEmpty();
  }

  @Test
  void warnsOfLinesThatFallOffThePage() {
    assertThat(written("a\\n".repeat(6), "").warnings()).containsExactly("content_hidden");
  }

  @Test
  void rightToLeftTextStartsAtTheRightUnlessToldOtherwise() throws IOException {
    assertThat(Ink.on(written("שלום", ""), 1).right()).isCloseTo(119.5, within(1.0));
    assertThat(Ink.on(written("שלום", ",'align':'left'"), 1).left()).isCloseTo(40.5, within(1.0));
  }

  @ParameterizedTest
  @CsvSource({
    "sans, Arimo-BoldItalic",
    "serif, Tinos-BoldItalic",
    "mono, Cousine-BoldItalic",
    "script, GreatVibes-Bold"
  })
  void embedsTheChosenFontAndCanBeCopied(String font, String name) throws IOException {
    Answer answer = written("Éva Жук", ",'bold':true,'italic':true,'font':'" + font + "'");

    assertThat(Samples.lines(answer)).containsExactly("Éva Жук");
    assertThat(answer.everything()).contains("+" + name).doesNotContain("NotoSans");
  }

  @Test
  void aScriptWithoutAnItalicIsSlanted() throws IOException {
    Ink upright = Ink.on(written("।", ",'fontSize':40"), 1);
    Ink slanted = Ink.on(written("।", ",'fontSize':40,'italic':true"), 1);

    assertThat(slanted.width() - upright.width()).isCloseTo(0.21 * upright.height(), within(1.5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "yyyy-mm-dd; 2024-12-05", "mm/dd/yyyy; 12/05/2024", "DD/MM/YYYY; 05/12/2024",
        "dd.mm.yyyy; 05.12.2024", "d mmmm yyyy; 5 December 2024", "mmmm d, yyyy; December 5, 2024"
      })
  void aDateIsOneLineWithinItsBox(String format, String spelt) throws IOException {
    Answer answer =
        edit(
            Ink.emptyPages(1),
            boxed("date", "'date':'2024-12-05','format':'" + format + "'," + Ink.RED));

    assertThat(Samples.lines(answer)).containsExactly(spelt);
    assertThat(Ink.on(answer, 1).right()).isLessThanOrEqualTo(120);
  }

  @Test
  void theDateIsTheRunsUnlessGiven() throws IOException {
    assertThat(edit(Ink.emptyPages(1), boxed("date", "")).pages()).containsExactly("2023-11-14");
  }

  @Test
  void aRefusalNamesTheMember() {
    assertThat(refusal(boxed("date", "'date':'2023-02-29'")).param()).isEqualTo("edits[0].date");
    assertThat(refusal(boxed("add-text", "'text':'অ'")).param()).isEqualTo("edits[0].text");
    assertThat(refusal(boxed("add-text", "'text':'" + "a\\n".repeat(5001) + "'")))
        .hasMessageContaining("10,000");
    assertThat(refusal(boxed("add-text", "'text':'a'").replace("'x':40", "'x':400")))
        .hasMessageContaining("outside page 1");
  }
}
