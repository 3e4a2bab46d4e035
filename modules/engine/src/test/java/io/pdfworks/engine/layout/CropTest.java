package io.pdfworks.engine.layout;

import static io.pdfworks.engine.layout.Look.assertNumbers;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CropTest {
  private static final String MARGINS =
      "{'margins': {'top': 1, 'right': 2, 'bottom': 4, 'left': 8}}";

  @ParameterizedTest
  @CsvSource({"0, 8, 4, 198, 99", "90, 1, 8, 196, 98", "180, 2, 1, 192, 96", "270, 4, 2, 199, 92"})
  void marginsAreThoseOfThePageAsDisplayed(int degrees, int left, int bottom, int right, int top)
      throws IOException {
    Answer cropped = Run.tool("crop", MARGINS, Pdf.of("a", 1).page(1, "/Rotate " + degrees));

    assertNumbers(cropped, "Pages/Kids/0/CropBox", left, bottom, right, top);
    assertThat(cropped.warnings()).containsExactly("content_hidden");
  }

  @Test
  void marginsArePointsFromWhatWasVisible() throws IOException {
    Pdf pdf = Pdf.of("a", 1).page(1, "/CropBox[110 90 10 10]/UserUnit 2");

    assertNumbers(Run.tool("crop", MARGINS, pdf), "Pages/Kids/0/CropBox", 14, 12, 109, 89.5);
  }

  @Test
  void aRegionIsInUserSpaceAndNeverShowsWhatWasHidden() throws IOException {
    Pdf pdf = Pdf.of("a", 1).page(1, "/Rotate 90/CropBox[0 0 150 100]");
    Answer cropped =
        Run.tool("crop", "{'region': {'x': 10, 'y': 20, 'width': 180, 'height': 30}}", pdf);

    assertNumbers(cropped, "Pages/Kids/0/CropBox", 10, 20, 150, 50);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'margins': {'top': 5}, 'pages': '2,2'}",
        "{'region': {'x': 0, 'y': 0, 'width': 200, 'height': 95, 'page': 2}}"
      })
  void onlyTheChosenPageIsCroppedAndOnlyOnce(String options) throws IOException {
    Answer cropped = Run.tool("crop", options, Pdf.of("a", 2));

    assertThat(cropped.at("Pages/Kids/0/CropBox")).isNull();
    assertNumbers(cropped, "Pages/Kids/1/CropBox", 0, 0, 200, 95);
  }

  @Test
  void thePrintBoxesStayWithinTheCrop() throws IOException {
    Answer cropped =
        Run.tool("crop", MARGINS, Pdf.of("a", 1).page(1, "/TrimBox[5 5 195 95]/ArtBox[0 0 6 6]"));

    assertNumbers(cropped, "Pages/Kids/0/TrimBox", 8, 5, 195, 95);
    assertThat(cropped.at("Pages/Kids/0/ArtBox")).isNull();
    assertNumbers(cropped, "Pages/Kids/0/MediaBox", 0, 0, 200, 100);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'margins': {'left': 30, 'right': 30}}",
        "{'region': {'x': 60, 'y': 0, 'width': 9, 'height': 9}}"
      })
  void leavingNothingOfAPageIsAnErrorThatNamesIt(String options) {
    ToolException refusal =
        Run.refusal("crop", options, Pdf.of("a", 3).page(2, "/MediaBox[0 0 50 50]").bytes());

    assertThat(refusal.code()).isEqualTo(ToolException.Code.INVALID_OPTION);
    assertThat(refusal.getMessage()).contains("nothing of page 2");
  }

  @Test
  void cuttingNothingSaysSo() {
    assertThat(Run.tool("crop", "{'margins': {}}", Pdf.of("a", 1)).warnings())
        .containsExactly("nothing_changed");
  }

  @Test
  void optionsThatContradictEachOtherAreRefused() {
    byte[] pdf = Pdf.of("a", 3).bytes();
    String region = "'region': {'x': 0, 'y': 0, 'width': 9, 'height': 9, 'page': 1}";

    assertThat(Run.refusal("crop", "{}", pdf).param()).isEqualTo("margins");
    assertThat(Run.refusal("crop", "{'margins': {}, " + region + "}", pdf).param())
        .isEqualTo("region");
    assertThat(Run.refusal("crop", "{'pages': '2', " + region + "}", pdf).param())
        .isEqualTo("region.page");
  }
}
