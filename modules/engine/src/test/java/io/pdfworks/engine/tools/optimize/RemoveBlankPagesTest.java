package io.pdfworks.engine.tools.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.Warning;
import java.io.IOException;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemoveBlankPagesTest {
  private static final String FULL_PAGE = "612 0 0 792 0 0 cm /Im Do";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          q Q                                | true
          BT /F1 12 Tf (  ) Tj ET            | true
          1 g 0 0 200 100 re f               | true
          0 0 200 100 re W n                 | true
          BT 3 Tr /F1 12 Tf (;.) Tj ET       | true
          BT /F1 12 Tf (.) Tj ET             | false
          1 g BT /F1 12 Tf (white) Tj ET     | false
          q 1 g Q 0 0 9 9 re f               | false
          1 g 0 0 m 9 9 l S                  | false
          (unreadable Tj                     | false
          """)
  void aPageIsBlankIfItsContentLeavesNoMark(String content, boolean blank) {
    assertThat(blankPages(Pdf.of("p", 2).content(2, content), "")).isEqualTo(blank ? "[2]" : "[]");
  }

  @Test
  void blankPagesGoAndAreNamed() throws IOException {
    Answer answer =
        Run.tool(
            "remove-blank-pages",
            "{'pages': '1-4'}",
            Pdf.of("p", 5).content(2, "").content(3, "").content(5, ""));

    assertThat(answer.pages()).containsExactly("p1", "p4", "");
    assertThat(answer.result.warnings())
        .singleElement()
        .extracting(Warning::message)
        .asString()
        .contains(": 2-3.");
  }

  @Test
  void aPageWithOnlyANoteStays() {
    Pdf pdf =
        Pdf.of("p", 2)
            .content(2, "")
            .page(2, "/Annots[<</Subtype/Text/Rect[0 0 9 9]/Contents(Sign here)>>]");

    assertThat(Run.tool("remove-blank-pages", "", pdf).warnings())
        .containsExactly("nothing_changed");
  }

  @Test
  void aScanOfGreyPaperWithDustAndAShadowAtItsEdgeIsBlank() {
    Random dust = new Random(1);

    assertThat(
            blankPages(
                scan((x, _) -> x < 8 ? 20 : dust.nextInt(3000) == 0 ? 0 : 215 + dust.nextInt(20)),
                ""))
        .isEqualTo("[1]");
  }

  @Test
  void aScanWithOneWordIsBlankOnlyAtHighSensitivity() {
    Pdf pdf = scan((x, y) -> x > 300 && x < 325 && y > 400 && y < 409 && x % 3 == 0 ? 30 : 240);

    assertThat(blankPages(pdf, "")).isEqualTo("[]");
    assertThat(blankPages(pdf, ", 'sensitivity': 'high'")).isEqualTo("[1]");
  }

  @Test
  void fadedPrintIsBlankOnlyAtHighSensitivity() {
    Pdf pdf = scan((x, y) -> y % 14 < 7 && x % 3 == 0 ? 200 : 245);

    assertThat(blankPages(pdf, "")).isEqualTo("[]");
    assertThat(blankPages(pdf, ", 'sensitivity': 'high'")).isEqualTo("[1]");
  }

  @Test
  void fullInksAreNotWhite() {
    Pdf pdf =
        Pdf.of("p", 1)
            .page(1, "/Resources<</ColorSpace<</C[/DeviceN[/A/B/C]/DeviceRGB null]>>>>")
            .content(1, "/C cs 1 1 1 scn 0 0 9 9 re f");

    assertThat(blankPages(pdf, "")).isEqualTo("[]");
  }

  @Test
  void aDarkOrUnreadableScanStays() {
    Pdf unreadable = Pages.withImage("/Width 612/Height 792/Filter/JPXDecode", "?", FULL_PAGE);

    assertThat(blankPages(scan((_, _) -> 60), "")).isEqualTo("[]");
    assertThat(Run.tool("remove-blank-pages", "", unreadable).warnings())
        .containsExactly("images_skipped", "nothing_changed");
  }

  @Test
  void aFileOfOnlyBlankPagesIsRefused() {
    assertThat(Run.refusal("remove-blank-pages", "", Pdf.of("p", 1).content(1, "").bytes()).code())
        .isEqualTo(ToolException.Code.NO_PAGES_LEFT);
  }

  private static Pdf scan(IntBinaryOperator gray) {
    return Pages.withImage(Pages.gray(612, 792, 8), Pages.samples(612, 792, gray), FULL_PAGE);
  }

  private static String blankPages(Pdf pdf, String moreOptions) {
    return Run.tool("remove-blank-pages", "{'dryRun': true" + moreOptions + "}", pdf)
        .json()
        .get("blankPages")
        .toString();
  }
}
