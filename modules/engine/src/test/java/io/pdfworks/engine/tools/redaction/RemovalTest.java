package io.pdfworks.engine.tools.redaction;

import static io.pdfworks.engine.tools.redaction.Samples.FONTS;
import static io.pdfworks.engine.tools.redaction.Samples.FORM;
import static io.pdfworks.engine.tools.redaction.Samples.SECRET;
import static io.pdfworks.engine.tools.redaction.Samples.board;
import static io.pdfworks.engine.tools.redaction.Samples.line;
import static io.pdfworks.engine.tools.redaction.Samples.page;
import static io.pdfworks.engine.tools.redaction.Samples.redact;
import static io.pdfworks.engine.tools.redaction.Samples.region;
import static io.pdfworks.engine.tools.redaction.Samples.regions;
import static io.pdfworks.engine.tools.redaction.Samples.report;
import static io.pdfworks.engine.tools.redaction.Samples.withBoard;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RemovalTest {
  private static final String HIDDEN = line(20, 20, "Zebulon");

  static Stream<Pdf> hidingPlaces() {
    String fonts = "/Resources<<" + FONTS + ">>";
    return Stream.of(
        page("/X Do", "/XObject<</X 1000 0 R>>").stream(
            1000, FORM + "/Resources<</XObject<</Y 1001 0 R>>>>", "/Y Do")
            .stream(1001, FORM + fonts, HIDDEN),
        page("/X Do", "/XObject<</X 1000 0 R>>").stream(1000, FORM, HIDDEN),
        page("", "/XObject<</X 1000 0 R>>").stream(1000, FORM + fonts, HIDDEN),
        page("/Pattern cs /P scn 0 0 200 100 re f", "/Pattern<</P 1000 0 R>>").stream(
            1000,
            "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 90 40]/XStep 20/YStep 10" + fonts,
            HIDDEN),
        page("/G gs 0 0 200 100 re f", "/ExtGState<</G<</SMask<</S/Alpha/G 1000 0 R>>>>>>").stream(
            1000, FORM + "/Group<</S/Transparency>>" + fonts, HIDDEN),
        page("BT /T 1 Tf (a) Tj ET")
            .page(1, "/Resources<</Font<</T 1000 0 R>>>>")
            .object(
                1000,
                "<</Type/Font/Subtype/Type3/FontBBox[0 0 90 40]/FontMatrix[1 0 0 1 0 0]/FirstChar 97/LastChar 97"
                    + "/Widths[90]/Encoding<</Differences[97/a]>>/CharProcs<</a 1001 0 R>>"
                    + fonts
                    + ">>")
            .stream(1001, "", "90 0 d0 " + HIDDEN),
        page("/OC /L BDC " + HIDDEN + "EMC", "/Properties<</L 1000 0 R>>")
            .object(1000, "<</Type/OCG/Name(Draft)>>")
            .catalog("/OCProperties<</OCGs[1000 0 R]/D<</OFF[1000 0 R]>>>>"),
        page("% for Zebulon\n" + HIDDEN),
        page("BX (Zebulon) foo EX " + HIDDEN),
        page("/Span <</Alt (Mr Zebulon)>> BDC 0 0 5 5 re f EMC"),
        page("").page(1, "/Annots[<</Subtype/Stamp/Rect[0 0 200 100]/AP<</N 1000 0 R>>>>]").stream(
            1000, FORM + fonts, HIDDEN));
  }

  @ParameterizedTest
  @MethodSource("hidingPlaces")
  void noCopyIsLeftWhereverContentHoldsIt(Pdf pdf) throws IOException {
    assertThat(redact(SECRET, pdf).everything()).doesNotContain("Zebulon");
  }

  @Test
  void aSharedFormIsCopiedForThePageThatChanges() throws IOException {
    Pdf pdf =
        Pdf.of("", 2)
            .content(1, "/X Do")
            .content(2, "/X Do")
            .add(2, "/Resources<<" + FONTS + "/XObject<</X 1000 0 R>>>>")
            .stream(1000, FORM, line(20, 50, "Acme") + line(20, 20, "Ltd"));

    Answer answer = redact(regions(15, 45, 60, 20), pdf);

    assertThat(new Seen(answer.bytes, 1).text()).isEqualTo("Ltd");
    assertThat(new Seen(answer.bytes, 2).text()).isEqualTo("AcmeLtd");
  }

  @Test
  void aLetterheadThatLosesTheSameWordOnEveryPageStaysOneForm() throws IOException {
    Pdf pdf =
        Pdf.of("", 3).add(2, "/Resources<<" + FONTS + "/XObject<</X 1000 0 R>>>>").stream(
            1000, FORM, HIDDEN + line(20, 80, "Letterhead"));
    IntStream.rangeClosed(1, 3).forEach(page -> pdf.content(page, "/X Do"));

    assertThat(redact(SECRET, pdf).everything()).containsOnlyOnce("Letterhead");
  }

  @Test
  void aRegionReachesTextInAPatternsOneTile() throws IOException {
    Pdf pdf =
        page("/Pattern cs /P scn 100 50 100 50 re f", "/Pattern<</P 1000 0 R>>").stream(
            1000,
            "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 100 50]/XStep 100/YStep 50/Resources<<"
                + FONTS
                + ">>",
            line(5, 5, "Zebulon") + line(5, 30, "Acme"));

    assertThat(redact(regions(100, 50, 70, 18), pdf).everything())
        .contains("Acme")
        .doesNotContain("Zebulon");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pixelsGoFromTheImageDataAndTheRestStays(boolean isInline) throws IOException {
    String draw = isInline ? "BI /W 16 /H 16 /CS /G /BPC 8 ID " + board() + " EI" : "/Im Do";
    Pdf pdf = withBoard(page("80 0 0 80 10 10 cm " + draw, "/XObject<</Im 1000 0 R>>"));

    Answer answer = redact(regions(0, 50, 100, 45), pdf);

    assertThat(answer.everything())
        .doesNotContain(board().substring(0, 160))
        .contains(board().substring(144));
    assertThat(report(answer).get("totals").asObject().getInt("images", 0)).isEqualTo(1);
  }

  @Test
  void theScanBeneathARecognisedWordIsErased() throws IOException {
    Pdf pdf =
        withBoard(
            page(
                "q 40 0 0 80 20 10 cm /Im Do Q 3 Tr " + line(18, 80, "Zebulon"),
                "/XObject<</Im 1000 0 R>>"));

    assertThat(redact(SECRET, pdf).everything())
        .doesNotContain(board())
        .contains(board().substring(64));
  }

  @Test
  void anImageThatCannotBeDecodedIsRefusedByPageUnlessItMayGoWhole() throws IOException {
    Pdf pdf =
        page("80 0 0 80 10 10 cm /Im Do", "/XObject<</Im 1000 0 R>>").stream(
            1000,
            "/Subtype/Image/Width 16/Height 16/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode",
            "no JPEG at all");
    String region = "'regions':[" + region(1, 20, 20, 20, 20) + "]";

    ToolException refusal = Run.refusal("redact", "{" + region + "}", pdf.bytes());
    Answer answer = redact("{" + region + ",'removeUnreadableImages':true}", pdf);

    assertThat(refusal.getMessage()).contains("page 1");
    assertThat(refusal.param()).isEqualTo("removeUnreadableImages");
    assertThat(answer.warnings()).containsExactly("images_removed");
    assertThat(answer.everything()).doesNotContain("no JPEG at all");
  }

  @Test
  void inkInsideARegionGoesAndARuleThatCrossesItStaysOnBothSides() throws IOException {
    Answer answer =
        redact(
            regions(50, 30, 50, 40),
            page("61.5 41.5 m 71.5 61.5 81.5 31.5 91.5 51.5 c S 4 w 0 50 m 200 50 l S"));

    Seen seen = Seen.in(answer);
    assertThat(answer.everything()).doesNotContain("61.5", "91.5");
    assertThat(List.of(seen.grayAt(20, 50), seen.grayAt(150, 50), seen.grayAt(150, 60)))
        .containsExactly(0, 0, 255);
  }

  @Test
  void textRemovedByARegionIsScrubbedFromBookmarksButWordsThatStillStandAreNot()
      throws IOException {
    Pdf pdf =
        page(line(20, 70, "Contract of Zebulon Pike") + line(20, 30, "This contract binds"))
            .bookmarks(List.of("/Title(Contract: Zebulon)/Dest[11 0 R/Fit]"));

    Answer answer = redact(regions(10, 65, 180, 18), pdf);

    assertThat(answer.bookmarks().toString()).contains("Contract").doesNotContain("Zebulon");
  }

  @Test
  void aNameAndANumberBehindTheirLabelsAreScrubbedFromBookmarks() throws IOException {
    Pdf pdf =
        page(line(20, 70, "Client: Ann Lee SSN:078-05-1120"))
            .bookmarks(List.of("/Title(On Ann Lee, 078051120)/Dest[11 0 R/Fit]"));

    assertThat(redact(regions(10, 65, 189, 18), pdf).everything())
        .contains("On ")
        .doesNotContain("Ann", "1120");
  }

  @Test
  void aValueGoesThatItsFieldShowsWithOtherPunctuation() throws IOException {
    Pdf pdf =
        page("")
            .page(1, "/Annots[1000 0 R]")
            .catalog("/AcroForm<</Fields[1000 0 R]>>")
            .object(
                1000,
                "<</Subtype/Widget/FT/Tx/T(Tel)/V(2125550147)/Rect[0 0 200 100]/AP<</N 1001 0 R>>>>")
            .stream(1001, FORM + "/Resources<<" + FONTS + ">>", line(5, 10, "(212) 555-0147"));

    assertThat(redact("{'terms':['(212) 555-0147']}", pdf).everything()).doesNotContain("0147");
  }

  @Test
  void aLinkThatSpellsARemovedNameLosesIt() throws IOException {
    Pdf pdf =
        page(line(10, 50, "Write to Jane Roe about your claim"))
            .page(
                1,
                "/Annots[<</Subtype/Link/Rect[10 45 200 62]/A<</S/URI/URI(https://example.com/jane-roe)>>>>]");

    assertThat(redact("{'terms':['Jane Roe']}", pdf).everything())
        .contains("example.com")
        .doesNotContain("jane");
  }

  @Test
  void aFieldUnderARegionGoesAndATermInAnotherCostsItOnlyThoseCharacters() throws IOException {
    String field = "<</Subtype/Widget/FT/Tx/P 11 0 R";
    Pdf pdf =
        page("")
            .page(1, "/Annots[1000 0 R 1001 0 R]")
            .catalog("/AcroForm<</Fields[1000 0 R 1001 0 R]>>")
            .object(1000, field + "/T(Account)/V(99887766)/Rect[10 70 100 90]>>")
            .object(
                1001, field + "/T(Party)/V(Mr Zebulon Pike)/Rect[0 0 200 40]/AP<</N 1002 0 R>>>>")
            .stream(
                1002,
                "/Subtype/Form/BBox[0 0 200 40]/Resources<<" + FONTS + ">>",
                line(5, 10, "Mr Zebulon Pike"));

    Answer answer =
        redact("{'terms':['Zebulon'],'regions':[" + region(1, 5, 65, 100, 30) + "]}", pdf);

    assertThat(answer.everything()).doesNotContain("99887766", "Zebulon");
    assertThat(answer.catalog().getAcroForm(null).getFields())
        .singleElement()
        .satisfies(left -> assertThat(left.getValueAsString()).isEqualTo("Mr  Pike"));
    assertThat(Seen.in(answer).grayAt(45, 14)).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BT /F1 12 Tf (never ends Tj ET",
        "BT /F1 12 Tf (odd) TjET",
        "BT /F1 12 Tf (one) (two) Tj ET",
        "BI /W 9 /H 9 ID no end"
      })
  void aPageThatCannotBeParsedWithConfidenceIsRefusedByNumber(String content) {
    ToolException refusal =
        Run.refusal("redact", SECRET, Pdf.of("Zebulon", 2).content(2, content).bytes());

    assertThat(refusal.code()).isEqualTo(ToolException.Code.CORRUPT_FILE);
    assertThat(refusal.getMessage()).contains("page 2");
  }

  @Test
  void formsThatMultiplyWithoutEndAreRefused() {
    Pdf pdf = page("/X Do", "/XObject<</X 1000 0 R>>");
    for (int form = 1000; form < 1040; form++) {
      pdf.stream(form, FORM + "/Resources<</XObject<</X " + (form + 1) + " 0 R>>>>", "/X Do /X Do");
    }

    assertThat(Run.refusal("redact", SECRET, pdf.bytes()).code())
        .isEqualTo(ToolException.Code.LIMIT_EXCEEDED);
  }

  @Test
  void theReportTiesItsVerdictToBothFilesAndHoldsNoSecret() throws Exception {
    byte[] input = page(line(20, 50, "Acme and Zebulon")).bytes();
    Answer answer =
        Run.request(
            Limits.DEFAULT,
            Monitor.NONE,
            new Request(
                "redact",
                List.of(Source.of("Zebulon_lease.pdf", input)),
                "{\"terms\":[\"Zebulon\"]}",
                Run.NOW));

    JsonObject report = report(answer);
    MessageDigest sha = MessageDigest.getInstance("SHA-256");
    assertThat(report.getString("verdict", "")).isEqualTo("pass");
    assertThat(report.get("input").asObject().getString("sha256", ""))
        .isEqualTo(HexFormat.of().formatHex(sha.digest(input)));
    assertThat(report.get("output").asObject().getString("sha256", ""))
        .isEqualTo(HexFormat.of().formatHex(sha.digest(answer.bytes)));
    assertThat(report.get("totals").asObject().getInt("glyphs", 0)).isEqualTo(7);
    assertThat(answer.result.filename() + report).doesNotContain("Zebulon");
    assertThat(new String(answer.bytes, ISO_8859_1)).containsOnlyOnce("%%EOF");
  }
}
