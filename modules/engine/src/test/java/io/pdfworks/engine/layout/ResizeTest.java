package io.pdfworks.engine.layout;

import static io.pdfworks.engine.layout.Look.RED;
import static io.pdfworks.engine.layout.Look.assertNumbers;
import static io.pdfworks.engine.layout.Look.assertPainted;
import static io.pdfworks.engine.layout.Look.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResizeTest {
  private static final String DOUBLED = "{'width': 400, 'height': 200}";
  private static final String ALL_RED = "1 0 0 rg -999 -999 9999 9999 re f";

  @Test
  void thePaperLiesAsEachPageDoesUnlessToldOtherwise() throws IOException {
    Pdf pdf = Pdf.of("a", 3).page(2, "/MediaBox[0 0 100 200]").page(3, "/Rotate 90");
    Answer resized = Run.tool("resize", "{'paper': 'letter'}", pdf);
    Answer upright = Run.tool("resize", "{'orientation': 'portrait'}", pdf);

    assertNumbers(resized, "Pages/Kids/0/MediaBox", 0, 0, 792, 612);
    assertNumbers(resized, "Pages/Kids/1/MediaBox", 0, 0, 612, 792);
    assertNumbers(resized, "Pages/Kids/2/MediaBox", 0, 0, 792, 612);
    assertThat(resized.textAt("Pages/Kids/2/Rotate")).isEqualTo("90");
    assertNumbers(upright, "Pages/Kids/0/MediaBox", 0, 0, 595.28, 841.89);
    assertThat(resized.pages()).containsExactly("a1", "a2", "a3");
    assertThat(resized.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"contain, 10, 80, 290, 220", "cover, 10, 10, 290, 290", "none, 50, 100, 250, 200"})
  void contentIsCentredAndNothingBeyondThePageShows(
      String fit, int left, int bottom, int right, int top) throws IOException {
    Pdf pdf =
        Pdf.of("a", 1).page(1, "/MediaBox[0 0 300 300]/CropBox[30 40 230 140]").content(1, ALL_RED);
    Answer resized =
        Run.tool(
            "resize", "{'width': 300, 'height': 300, 'margin': 10, 'fit': '" + fit + "'}", pdf);

    assertPainted(RED, resized, 1, left, bottom, right, top);
    assertThat(resized.warnings().contains("content_hidden")).isEqualTo(fit.equals("cover"));
  }

  @Test
  void anUnscaledPageKeepsItsSizeInPointsWhateverItsUnit() throws IOException {
    Pdf pdf = Pdf.of("a", 1).page(1, "/UserUnit 2").content(1, ALL_RED);
    Answer resized = Run.tool("resize", "{'width': 500, 'height': 500, 'fit': 'none'}", pdf);

    assertPainted(RED, resized, 1, 50, 150, 450, 350);
    assertThat(resized.at("Pages/Kids/0/UserUnit")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/Pattern cs/P scn 0 0 200 100 re f", "/Borrower Do", "/S sh"})
  void patternsAndShadingsScaleWithThePage(String content) throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .content(1, content)
            .page(
                1,
                "/Resources<</Pattern<</P<</PatternType 2/Shading 1000 0 R>>>>/Shading<</S 1000 0 R>>/XObject<</Borrower 1001 0 R>>>>")
            .object(
                1000,
                "<</ShadingType 2/ColorSpace/DeviceRGB/Coords[20 0 50 0]/Function<</FunctionType 2/Domain[0 1]/N 1/C0[1 0 0]/C1[1 0 0]>>>>")
            .stream(1001, "/Subtype/Form/BBox[0 0 200 100]", "/Pattern cs/P scn 0 0 200 100 re f");

    assertPainted(RED, Run.tool("resize", DOUBLED, pdf), 1, 40, 0, 100, 200);
  }

  @Test
  void strayRestoresDoNotUndoTheScale() throws IOException {
    Pdf pdf = Pdf.of("a", 1).content(1, "Q Q 1 0 0 rg 10 10 20 20 re f q q BT");

    assertPainted(RED, Run.tool("resize", DOUBLED, pdf), 1, 20, 20, 60, 60);
  }

  @Test
  void printBoxesAndMeasuresFollow() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .page(1, "/TrimBox[5 5 195 95]/VP[<</BBox[0 0 50 50]/Measure<</X[<</C 0.0003>>]>>>>]");
    Answer resized = Run.tool("resize", DOUBLED, pdf);

    assertNumbers(resized, "Pages/Kids/0/TrimBox", 10, 10, 390, 190);
    assertNumbers(resized, "Pages/Kids/0/VP/0/BBox", 0, 0, 100, 100);
    assertThat(number(resized, "Pages/Kids/0/VP/0/Measure/X/0/C")).isCloseTo(0.00015, within(1e-9));
  }

  @Test
  void otherPagesStayAsTheyAreEvenWhereTheyShareAnAnnotation() throws IOException {
    Pdf pdf =
        Pdf.of("a", 2)
            .object(1000, "<</Subtype/Link/Rect[1 2 3 4]/P 11 0 R>>")
            .page(1, "/Annots[1000 0 R]")
            .page(2, "/Annots[1000 0 R]");
    Answer resized = Run.tool("resize", "{'width': 400, 'height': 200, 'pages': '1'}", pdf);

    assertNumbers(resized, "Pages/Kids/0/Annots/0/Rect", 2, 4, 6, 8);
    assertNumbers(resized, "Pages/Kids/1/Annots/0/Rect", 1, 2, 3, 4);
    assertNumbers(resized, "Pages/Kids/1/MediaBox", 0, 0, 200, 100);
  }

  @Test
  void aSizeThatCannotBeIsRefused() {
    byte[] pdf = Pdf.of("a", 1).bytes();

    assertThat(Run.refusal("resize", "{'width': 100}", pdf).param()).isEqualTo("height");
    assertThat(Run.refusal("resize", "{'margin': 298}", pdf).param()).isEqualTo("margin");
  }
}
