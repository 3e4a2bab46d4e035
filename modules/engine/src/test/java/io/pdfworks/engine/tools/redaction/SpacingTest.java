package io.pdfworks.engine.tools.redaction;

import static io.pdfworks.engine.tools.redaction.Samples.SECRET;
import static io.pdfworks.engine.tools.redaction.Samples.line;
import static io.pdfworks.engine.tools.redaction.Samples.page;
import static io.pdfworks.engine.tools.redaction.Samples.redact;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpacingTest {
  @Test
  void wordsOnTheLineStartAtHalfPointsAndOtherLinesAreUntouched() throws IOException {
    Pdf pdf =
        page("BT /F1 11 Tf 12 TL 10.13 70 Td (Up here) Tj (A Zebulon Was Near) ' (Down) ' ET");

    Seen after = Seen.in(redact(SECRET, pdf));

    Seen before = new Seen(pdf.bytes(), 1);
    assertThat(List.of("A", "W", "N"))
        .allMatch(start -> Math.abs(Math.IEEEremainder(after.first(start).x(), 0.5)) < 0.001);
    assertThat(List.of("U", "h", "D"))
        .allMatch(start -> after.first(start).equals(before.first(start)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BT /F1 10 Tf 10 50 Td (To %s today) Tj ET",
        "BT /F1 10 Tf 10 50 Td (To) Tj 15 0 Td (%s) Tj %s 0 Td (today) Tj ET",
        "q 1 0 0 1 10 50 cm BT /F1 10 Tf (%s) Tj ET Q q 1 0 0 1 %s 50 cm BT /F1 10 Tf (today) Tj ET Q",
        "BT /F1 10 Tf 10 50 Td %2$s Tw (To %1$s) Tj ET"
      })
  void twoSecretsOfNearlyOneWidthLeaveTheSameContent(String layout) throws IOException {
    assertThat(contentWithout("Baker", layout, "45.04"))
        .isEqualTo(contentWithout("Brake", layout, "44.96"));
  }

  @Test
  void theBoxGrowsIntoTheSpacesAndCoversNoOtherGlyph() throws IOException {
    Pdf pdf = page("BT /F1 20 Tf 20 TL 10 70 Td (gggggggg) Tj (L Zebulon L) ' (HHHHHHHH) ' ET");

    Seen after = Seen.in(redact(SECRET, pdf));

    Seen before = new Seen(pdf.bytes(), 1);
    assertThat(List.of(after.grayAt(24, 60), after.grayAt(101, 60))).containsExactly(0, 0);
    for (double x = 10; x < 120; x += 0.5) {
      assertThat(after.grayAt(x, 66.5)).isEqualTo(before.grayAt(x, 66.5));
      assertThat(after.grayAt(x, 44)).isEqualTo(before.grayAt(x, 44));
    }
    assertThat(List.of(after.grayAt(20, 60), after.grayAt(112, 60))).containsExactly(255, 255);
  }

  @Test
  void aHiddenMatchGetsNoBoxOverTextThatIsSeen() throws IOException {
    Pdf pdf =
        page(line(20, 50, "I  I  I  I  I  I  I  I  I  I  I") + "3 Tr " + line(30, 50, "Zebulon"));

    Seen after = Seen.in(redact(SECRET, pdf));

    assertThat(after.text()).isEqualTo("IIIIIIIIIII");
    assertThat(after.grayAt(46.5, 54)).isEqualTo(255);
  }

  @Test
  void aWatermarkGoesWithoutABoxOverTheTextThatItCrosses() throws IOException {
    Pdf pdf =
        page(
            "q .8 g BT /F1 30 Tf .8 .6 -.6 .8 40 5 Tm (Zebulon) Tj ET Q "
                + line(20, 45, "The parties agree to these terms"));

    Seen after = Seen.in(redact(SECRET, pdf));

    assertThat(after.text()).isEqualTo("Thepartiesagreetotheseterms");
    assertThat(after.grayAt(55, 28)).isEqualTo(255);
  }

  @Test
  void aHighlightKeepsItsNoteAndLosesTheWidthOfTheWord() throws IOException {
    Pdf pdf =
        page(line(20, 50, "Zebulon"))
            .page(
                1,
                "/Annots[<</Subtype/Highlight/Contents(Check)/Rect[20 48 63.36 60]/QuadPoints[20 60 63.36 60 20 48 63.36 48]>>]");

    assertThat(redact(SECRET, pdf).everything()).contains("Check").doesNotContain("63.36");
  }

  @Test
  void aFillThatRemovedTextClippedDoesNotFloodThePage() throws IOException {
    Pdf pdf = page("q 7 Tr " + line(20, 50, "Zebulon") + "0 0 200 100 re f Q");

    assertThat(Seen.in(redact(SECRET, pdf)).grayAt(150, 20)).isEqualTo(255);
  }

  @Test
  void aLabelIsRealTextInsideTheBox() throws IOException {
    Seen after =
        Seen.in(redact("{'terms':['Zebulon'],'label':'(b)(6)'}", page(line(20, 50, "Zebulon"))));

    assertThat(after.text()).isEqualTo("(b)(6)");
    assertThat(after.letters)
        .allMatch(
            letter -> letter.x() > 20 && letter.x() < 70 && letter.y() > 48 && letter.y() < 58);
  }

  private static String contentWithout(String secret, String layout, String width)
      throws IOException {
    Answer answer =
        redact("{'terms':['" + secret + "']}", page(String.format(layout, secret, width)));
    return new String(answer.document().getPage(0).getContents().readAllBytes(), ISO_8859_1);
  }
}
