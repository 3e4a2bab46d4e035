package io.pdfworks.engine.edit.additions;

import static io.pdfworks.engine.edit.additions.Samples.boxed;
import static io.pdfworks.engine.edit.additions.Samples.edit;
import static io.pdfworks.engine.edit.additions.Samples.refusal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.tools.stamps.Ink;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignTest {
  /** An L, twice as tall as it is wide. */
  private static final String DRAWN = "'paths':[[500,100,500,300,600,300]]," + Ink.RED;

  @Test
  void aDrawnOneKeepsItsProportionsAndItsWayUp() throws IOException {
    Answer answer = edit(Ink.emptyPages(1), boxed("signature", DRAWN));

    Ink ink = Ink.on(answer, 1);
    assertThat(new double[] {ink.left(), ink.top(), ink.right(), ink.bottom()})
        .containsExactly(new double[] {70, 30, 90, 70}, within(1.0));
    assertThat(Ink.picture(answer, 1).getRGB(170, 138)).isEqualTo(0xffff0000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Johanna Fitzgerald", "Фёдор Жуковский", "محمد عبد الله", "山田 太郎"})
  void aTypedOneFillsTheWidthOfItsBoxAndCanBeCopied(String name) throws IOException {
    Answer answer = edit(Ink.emptyPages(1), boxed("signature", "'text':'" + name + "'," + Ink.RED));

    Ink ink = Ink.on(answer, 1);
    assertThat(ink.left()).isBetween(40.0, 41.5);
    assertThat(ink.right()).isBetween(118.5, 120.0);
    assertThat(ink.top() + ink.bottom()).isCloseTo(100, within(2.0));
    assertThat(Samples.lines(answer)).containsExactly(name);
  }

  @Test
  void isRepeatedAtTheSameDisplayedPlaceAndStaysOnSmallerPages() throws IOException {
    Pdf pdf =
        Ink.emptyPages(4)
            .page(2, "/MediaBox[0 0 100 200]/Rotate 270")
            .page(3, "/MediaBox[0 0 60 60]");

    Answer answer = edit(pdf, boxed("initials", DRAWN + ",'pages':'2-3'"));

    Ink first = Ink.on(answer, 1);
    assertThat(Ink.on(answer, 2).left()).isEqualTo(first.left());
    assertThat(Ink.on(answer, 2).top()).isEqualTo(first.top());
    assertThat(Ink.on(answer, 3).height()).isEqualTo(first.height() * 60 / 80);
    assertThat(Ink.on(answer, 4).pixels()).isZero();
  }

  @Test
  void thePreviewOfAPageThatRepeatsItIsThatPageAsSaved() throws IOException {
    String edits = "'edits':[" + boxed("initials", DRAWN + ",'pages':'all'") + "]";

    assertThat(Ink.on(Run.tool("sign", "{'preview':2," + edits + "}", Ink.emptyPages(2)), 1))
        .isEqualTo(Ink.on(Run.tool("sign", "{" + edits + "}", Ink.emptyPages(2)), 2));
  }

  @Test
  void showsOverTheBackgroundOfAnEmptySignatureField() throws IOException {
    Pdf pdf =
        Ink.emptyPages(1)
            .catalog("/AcroForm<</Fields[1000 0 R]>>")
            .page(1, "/Annots[1000 0 R]")
            .object(
                1000, "<</Subtype/Widget/FT/Sig/T(here)/F 4/Rect[40 30 120 70]/AP<</N 1001 0 R>>>>")
            .stream(1001, "/Subtype/Form/BBox[0 0 80 40]", "0.9 g 0 0 80 40 re f");

    Answer answer = edit(pdf, boxed("signature", DRAWN));

    assertThat(Ink.on(answer, 1).pixels()).isPositive();
    assertThat(answer.textAt("AcroForm/Fields/0/T")).isEqualTo("here");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "'color':'#000000'; edits[0]", "'text':'a','paths':[[0,0,1,1]]; edits[0]",
            "'text':' '; edits[0].text",
        "'paths':[]; edits[0].paths", "'paths':[[5,5]]; edits[0].paths",
            "'paths':[[0,0,1]]; edits[0].paths[0]"
      })
  void oneThatIsEmptyOrGivenTwiceIsRefused(String members, String param) {
    assertThat(refusal(boxed("signature", members)).param()).isEqualTo(param);
  }
}
