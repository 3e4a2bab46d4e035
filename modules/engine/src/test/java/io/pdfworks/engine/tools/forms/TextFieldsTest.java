package io.pdfworks.engine.tools.forms;

import static io.pdfworks.engine.tools.forms.Blank.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Warning;
import java.io.IOException;
import java.io.InputStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDTrueTypeFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.font.encoding.WinAnsiEncoding;
import org.apache.pdfbox.pdmodel.interactive.form.PDAcroForm;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFieldsTest {
  @ParameterizedTest
  @CsvSource({"Zoë (1), Helvetica", "Иван, Arimo", "山田, Noto"})
  void aValueIsStoredAndShownInTheOwnFontWhereThatHasItsLetters(String value, String font)
      throws IOException {
    Answer filled = Blank.of("/T(name)" + TEXT).fill("'name':'" + value + "'");

    assertThat(filled.fields()).containsExactly("name=" + value);
    Shown shown = Shown.by(filled);
    assertThat(shown.text()).isEqualTo(value);
    assertThat(shown.first().getFont().getName()).contains(font);
    assertThat(filled.warnings()).isEmpty();
  }

  @Test
  void theFontThatStandsInResemblesTheOwn() throws IOException {
    Answer filled = Blank.of("/T(name)/DA(/TiBo 10 Tf)" + TEXT).fill("'name':'Иван'");

    assertThat(Shown.by(filled).first().getFont().getName()).contains("Tinos-Bold");
  }

  @ParameterizedTest
  @CsvSource({
    "true, Иван, Liberation",
    "true, Ирина, Arimo",
    "false, Zoë Lee, Liberation",
    "false, Иван, Arimo"
  })
  void anEmbeddedFontIsUsedAsFarAsItHasTheOutlines(boolean isSubset, String value, String font)
      throws IOException {
    byte[] form =
        Blank.of("/T(n)/DA(/Own 10 Tf)" + TEXT)
            .pdf()
            .resaved(document -> {
              InputStream program =
                  PDFont.class.getResourceAsStream(
                      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");
              PDFont own =
                  isSubset
                      ? PDType0Font.load(document, program)
                      : PDTrueTypeFont.load(document, program, WinAnsiEncoding.INSTANCE);
              if (isSubset) {
                "Иван".chars().forEach(own::addToSubset);
                own.subset();
              }
              document
                  .getDocumentCatalog()
                  .getAcroForm(null)
                  .getDefaultResources()
                  .put(COSName.getPDFName("Own"), own);
            });
    Shown shown = Shown.by(Run.tool("fill-form", "{'values':{'n':'" + value + "'}}", form));

    assertThat(shown.text()).isEqualTo(value);
    assertThat(shown.first().getFont().getName()).contains(font);
  }

  @Test
  void anotherProgramCanFillTheFieldAgain() throws IOException {
    Answer filled = Blank.of("/T(name)/DA(/Cour 10 Tf)" + TEXT).fill("'name':'Иван'");

    PDAcroForm form = filled.catalog().getAcroForm(null);
    form.getField("name").setValue("Ann");
    COSStream appearance =
        form.getField("name").getWidgets().getFirst().getNormalAppearanceStream().getCOSObject();
    assertThat(appearance.toTextString()).contains("/Cour", "(Ann)").doesNotContain("PWF");
  }

  @ParameterizedTest
  @CsvSource({"0, 22", "1, 114.44", "2, 206.88"})
  void textIsAlignedAsTheFieldSays(int quadding, float left) throws IOException {
    Answer filled = Blank.of("/T(n)/Q " + quadding + TEXT).fill("'n':12");

    assertThat(Shown.by(filled).first().getX()).isCloseTo(left, within(0.1f));
  }

  @Test
  void rightToLeftTextStartsAtTheRight() throws IOException {
    assertThat(Shown.by(Blank.of("/T(n)" + TEXT).fill("'n':'שלום'")).rightEnd())
        .isCloseTo(218, within(1.0));
  }

  @Test
  void linesAreWrappedAndBreaksKept() throws IOException {
    Answer filled =
        Blank.of("/T(n)/FT/Tx/Ff 4096/Rect[20 100 90 200]")
            .fill("'n':'one two three four five\\r\\nsix'");

    assertThat(Shown.by(filled).text().lines().map(String::strip))
        .containsExactly("one two three", "four five", "six");
  }

  @Test
  void aCombHasEachLetterInTheMiddleOfItsCell() throws IOException {
    Answer filled = Blank.of("/T(n)/Ff 16777216/MaxLen 5" + TEXT).fill("'n':'Wi1'");

    assertThat(
            Shown.by(filled).letters.stream()
                .map(letter -> Math.round(letter.getX() + letter.getWidth() / 2)))
        .containsExactly(40, 80, 120);
  }

  @Test
  void anAutomaticSizeFillsTheHeightOrElseTheWidth() throws IOException {
    Blank form = Blank.of("/T(n)/DA(/Helv 0 Tf)" + TEXT);
    Answer crowded = form.fill("'n':'" + "word ".repeat(11) + "end'");

    assertThat(Shown.by(form.fill("'n':'word'")).first().getFontSize()).isBetween(14f, 19f);
    assertThat(Shown.by(crowded).rightEnd()).isBetween(212.0, 218.0);
    assertThat(crowded.warnings()).isEmpty();
  }

  @Test
  void aValueThatDoesNotFitIsSetSmallerOrCutOffWithAWarning() throws IOException {
    Answer filled =
        Blank.of("/T(a)" + TEXT, "/T(b)" + TEXT)
            .fill("'a':'" + "x".repeat(45) + "','b':'" + "x".repeat(400) + "'");

    assertThat(filled.result.warnings())
        .extracting(Warning::code)
        .containsOnly("value_does_not_fit");
    assertThat(filled.result.warnings())
        .extracting(Warning::message)
        .satisfiesExactly(
            cut -> assertThat(cut).contains("cut off", "“b”"),
            shrunk -> assertThat(shrunk).contains("smaller", "“a”"));
    assertThat(filled.fields()).contains("b=" + "x".repeat(400));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 90, 180, 270})
  void textIsTurnedWithItsWidgetAndStaysInside(int degrees) throws IOException {
    Answer filled =
        Blank.of("/T(n)/FT/Tx/Rect[100 100 160 200]/MK<</R " + degrees + ">>").fill("'n':'turned'");

    for (TextPosition letter : Shown.by(filled).letters) {
      assertThat(letter.getDir()).isEqualTo((float) degrees);
      assertThat(letter.getTextMatrix().getTranslateX()).isBetween(100f, 160f);
      assertThat(letter.getTextMatrix().getTranslateY()).isBetween(100f, 200f);
    }
    assertThat(Shown.by(filled).letters).hasSize(6);
  }

  @Test
  void borderAndBackgroundAreDrawn() throws IOException {
    Answer filled = Blank.of("/T(n)/MK<</BC[1 0 0]/BG[0 0 1]>>/BS<</W 3>>" + TEXT).fill("'n':'a'");

    assertThat(Shown.colorAt(filled, 150, 201)).isEqualTo(0xff0000);
    assertThat(Shown.colorAt(filled, 150, 210)).isEqualTo(0x0000ff);
  }

  @Test
  void aPasswordIsNeverShown() throws IOException {
    Blank form = Blank.of("/T(pin)/Ff 8192" + TEXT);
    Answer filled = form.fill("'pin':'sesame'");

    assertThat(Shown.by(filled).text()).isEqualTo("******");
    assertThat(filled.warnings()).containsExactly("password_stored");
    assertThat(
            Run.tool("fill-form", "{'values':{'pin':'sesame'},'flatten':true}", form.pdf())
                .everything())
        .doesNotContain("sesame");
  }

  @Test
  void aRichValueIsReadAndThenReplaced() throws IOException {
    Blank form =
        Blank.of(
            "/T(n)/Ff 33558528/RV(<?xml version=\"1.0\"?><body><p><b>old</b> &amp; grey</p><p>two</p></body>)"
                + TEXT);

    assertThat(
            Run.tool("form-data", "{}", form.pdf())
                .json()
                .get("values")
                .asObject()
                .getString("n", ""))
        .isEqualTo("old & grey\ntwo");
    assertThat(form.fill("'n':'new'").everything()).doesNotContain("grey");
  }

  @Test
  void nullClearsAField() throws IOException {
    Answer filled = Blank.of("/T(n)/V(old)" + TEXT).fill("'n':null");

    assertThat(filled.fields()).containsExactly("n=");
    assertThat(Shown.by(filled).text()).isEmpty();
  }

  @Test
  void whatAFieldCannotHoldIsRefusedByName() {
    Blank form =
        Blank.of(
            "/T(zip)/MaxLen 5" + TEXT, "/T(id)/Ff 1/V(7)" + TEXT, "/T(sig)/FT/Sig" + Blank.BOX);

    assertThat(form.refusal("'zip':'123456'")).hasMessageContainingAll("“zip”", "5 characters");
    assertThat(form.refusal("'zip':'\\ue000'")).hasMessageContainingAll("“zip”", "U+E000");
    assertThat(form.refusal("'zip':['a','b']")).hasMessageContainingAll("“zip”", "one value");
    assertThat(form.refusal("'id':8")).hasMessageContainingAll("“id”", "read-only");
    assertThat(form.refusal("'sig':'Ann'")).hasMessageContainingAll("“sig”", "signature");
    assertThat(form.refusal("'zip':{}").param()).isEqualTo("values.zip");
  }
}
