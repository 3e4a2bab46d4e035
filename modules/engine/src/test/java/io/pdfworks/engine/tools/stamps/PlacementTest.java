package io.pdfworks.engine.tools.stamps;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlacementTest {
  private static final String CORNER =
      "{'format':'Lp','position':'bottom-left','margin':10,'fontSize':20," + Ink.RED + "}";

  private static Answer stamped(Pdf pdf) {
    return Run.tool("page-numbers", CORNER, pdf);
  }

  private static int[] corner(Answer answer) throws IOException {
    BufferedImage image = Ink.picture(answer, 1);
    return image.getRGB(0, image.getHeight() - 100, 100, 100, null, 0, 100);
  }

  private static void assertLooksAsOnAPlainPage(Pdf pdf) throws IOException {
    int[] plain = corner(stamped(Ink.emptyPages(1)));
    int[] found = corner(stamped(pdf));
    assertThat(Arrays.stream(plain).filter(rgb -> rgb == 0xffff0000).count()).isGreaterThan(100);
    assertThat(
            IntStream.range(0, plain.length)
                .filter(i -> Math.abs((plain[i] & 0xff) - (found[i] & 0xff)) > 64)
                .count())
        .isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/Rotate 90",
        "/Rotate 180",
        "/Rotate -90",
        "/MediaBox[-300 500 100 800]",
        "/MediaBox[300 200 0 0]",
        "/CropBox[40 20 180 90]/Rotate 270",
        "/CropBox[-50 -50 150 900]/Rotate 90"
      })
  void aStampIsUprightAndInPlaceOnThePageAsDisplayed(String entries) throws IOException {
    assertLooksAsOnAPlainPage(Ink.emptyPages(1).page(1, entries));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 0 0 -2 30 90 cm",
        "q 0 0 1 1 re W n q 3 0 0 3 0 0 cm q",
        "Q Q 0.5 0 0 0.5 0 0 cm Q 0 0 1 1 re W n",
        "BT 3 Tr 9 Tc 50 Tz 20 Ts",
        "/OC/Hidden BDC /Span BMC",
        "0 0 200 100 re",
        "/Clear gs % no line break",
        "",
        "BT /F1 9 Tf (cut off",
        "BT /F1 9 Tf [<20",
        "q 1 0 0 1 99 99 cm BI /W 900 /H 900 /BPC 8 /CS /G ID abc"
      })
  void nothingThatAPageLeavesOpenReachesTheStamp(String content) throws IOException {
    assertLooksAsOnAPlainPage(
        Ink.emptyPages(1)
            .content(1, content)
            .object(1000, "<</Type/OCG/Name(Hidden)>>")
            .catalog("/OCProperties<</OCGs[1000 0 R]/D<</OFF[1000 0 R]>>>>")
            .page(
                1,
                "/Resources<</Font<</F1 3 0 R>>/Properties<</Hidden 1000 0 R>>/ExtGState<</Clear<</ca 0>>>>>>"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"null", "[]", "[1000 0 R 1001 0 R]", "[1000 0 R null 7 9999 0 R]", "1002 0 R"})
  void contentMayBeMissingOrInPieces(String contents) throws IOException {
    assertLooksAsOnAPlainPage(
        Ink.emptyPages(1).stream(1000, "", "q 2 0 0 2").stream(1001, "", "5 5 cm q")
            .object(1002, "[1000 0 R 1001 0 R]")
            .page(1, "/Contents " + contents));
  }

  @Test
  void contentThatCannotBeDecodedIsKeptAndTheStampComesFirst() throws IOException {
    Answer answer = stamped(Ink.emptyPages(1).stream(501, "/Filter/Unheard", "(secret"));

    assertThat(new String(answer.bytes, ISO_8859_1)).contains("(secret");
    assertThat(((COSStream) answer.at("Pages/Kids/0/Contents/0")).toTextString()).contains(" Do");
  }

  @Test
  void junkMovesIntoAFormUnlessThatWouldCutOffTags() throws IOException {
    Pdf pdf = Ink.emptyPages(1).content(1, "q ) Q");

    assertThat(stamped(pdf).document().getPage(0).getResources().getXObjectNames()).hasSize(2);
    assertThat(stamped(pdf.page(1, "/StructParents 0")).sizeAt("Pages/Kids/0/Contents"))
        .isEqualTo(3);
  }

  @Test
  void aTaggedPageThatIsCutOffSaysThatItLosesItsTags() {
    Pdf pdf = Ink.emptyPages(1).content(1, "BT (cut off").page(1, "/StructParents 0");

    assertThat(Run.tool("page-numbers", "", pdf).warnings()).containsExactly("tags_dropped");
  }

  @Test
  void aTurnThatViewersDisagreeOnIsRemoved() throws IOException {
    assertThat(stamped(Ink.emptyPages(1).page(1, "/Rotate 45")).at("Pages/Kids/0/Rotate")).isNull();
  }

  @Test
  void lengthsArePointsWhateverThePagesUnit() throws IOException {
    // PDFBox draws one unit as one point, so on this page all comes out at half its size.
    Ink doubled = Ink.on(stamped(Ink.emptyPages(1).page(1, "/UserUnit 2")), 1);
    Ink plain = Ink.on(stamped(Ink.emptyPages(1)), 1);

    assertThat(2 * doubled.width()).isCloseTo(plain.width(), within(2.0));
    assertThat(2 * doubled.left()).isCloseTo(plain.left(), within(2.0));
  }

  @ParameterizedTest
  @CsvSource({
    "top-left,0,0",
    "top-center,1,0",
    "Top Right,2,0",
    "middle_left,0,1",
    "centre,1,1",
    "middle-center,1,1",
    "middle-right,2,1",
    "bottom-left,0,2",
    "bottom-centre,1,2",
    "bottom-right,2,2"
  })
  void eachPositionIsItsOwnNinthOfThePage(String position, int column, int row) throws IOException {
    Ink ink =
        Ink.on(
            Run.tool(
                "page-numbers",
                "{'margin':5,'position':'" + position + "'," + Ink.RED + "}",
                Ink.emptyPages(1)),
            1);

    assertThat((int) (3 * ink.left() / 200)).isEqualTo(column);
    assertThat((int) (3 * ink.top() / 100)).isEqualTo(row);
  }

  @Test
  void aPositionThatCouldMeanSeveralPlacesIsRefused() {
    assertThat(Run.refusal("page-numbers", "{'position':'left'}", Ink.emptyPages(1).bytes()))
        .hasMessageContaining("bottom-left");
  }

  @Test
  void textThatIsTooWideShrinksOnlyWhereItMust() throws IOException {
    Pdf pdf = Ink.emptyPages(2).page(2, "/MediaBox[0 0 900 100]");
    Answer answer =
        Run.tool(
            "header-footer", "{'format':'" + "wide ".repeat(12) + "end'," + Ink.RED + "}", pdf);

    assertThat(answer.warnings()).containsExactly("stamp_shrunk");
    assertThat(Ink.on(answer, 1).width()).isBetween(140.0, 145.0);
    assertThat(Ink.on(answer, 2).width()).isGreaterThan(250);
  }

  @Test
  void slotsOfOneRowDoNotOverlap() throws IOException {
    String options =
        "{'headerLeft':'"
            + "l".repeat(70)
            + "','headerCenter':'"
            + "c".repeat(20)
            + "','headerRight':'rrr'}";
    Answer answer = Run.tool("header-footer", options, Ink.emptyPages(1));

    // The text is read in the order of its positions, so an overlap would mix the letters.
    assertThat(answer.pages().get(0)).matches("l+c+r+");
    assertThat(answer.warnings()).containsExactly("stamp_shrunk");
  }

  @Test
  void marginsGiveWayOnATinyPage() throws IOException {
    Pdf pdf = Ink.emptyPages(1).page(1, "/MediaBox[0 0 40 30]");
    Ink ink = Ink.on(Run.tool("page-numbers", "{'position':'top-right'," + Ink.RED + "}", pdf), 1);

    assertThat(ink.pixels()).isPositive();
    assertThat(ink.clearance()).isGreaterThan(5);
  }
}
