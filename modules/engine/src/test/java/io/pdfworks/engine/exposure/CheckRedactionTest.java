package io.pdfworks.engine.exposure;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.geometry.Bounds;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Pages are 200 by 100 points. On most, "Zebulon" runs from x = 47 to 91 on a baseline at 50. */
class CheckRedactionTest {
  private static final String TEXT = "BT /F1 12 Tf 20 50 Td (Pay  Zebulon  today) Tj ET ";
  private static final String BOX = "45 46 48 15 re f ";
  private static final String TALL_BOX = "10 20 150 60 re f ";
  private static final String WHOLE_PAGE = "1 g 0 0 200 100 re f ";
  private static final String RECT = "/Rect[45 46 93 61]";
  private static final String SCAN = "q 200 0 0 100 0 0 cm /Scan Do Q ";
  private static final String OCR = "q 3 Tr " + TEXT + "Q ";
  private static final String SIGNATURE =
      "50 52 m "
          + IntStream.rangeClosed(1, 18)
              .mapToObj(n -> (50 + 2 * n) + " " + (52 + 5 * (n % 2)) + " l ")
              .collect(Collectors.joining())
          + "S ";

  static Stream<Arguments> coveredText() {
    return Stream.of(
        content("a black box", TEXT + BOX),
        content("a white box", TEXT + "1 g " + BOX),
        content("a red polygon", TEXT + "1 0 0 rg 45 46 m 93 45 l 94 62 l 44 61 l f"),
        content("a box in a spot colour", TEXT + "/Mint cs 1 scn " + BOX),
        content("black ink drawn first", "/Key cs 1 scn " + BOX + "0 g " + TEXT),
        content("a box among others", TEXT + "5 5 9 9 re " + BOX),
        content("a thick stroke", TEXT + "15 w 45 54 m 93 54 l S"),
        content("a black image", TEXT + "q 48 0 0 15 45 46 cm /Black Do Q"),
        content("a box drawn first", "0.05 g " + BOX + "0 g " + TEXT),
        content("a black marker", TEXT + "/Multiply gs " + BOX),
        content("a box with a label", TEXT + BOX + "1 g BT /F1 6 Tf 50 52 Td (REDACTED) Tj ET"),
        content("other words", TEXT + "1 g " + BOX + "0 g BT /F1 12 Tf 47 50 Td (Smith) Tj ET"),
        content("a box under the text layer", BOX + OCR),
        content("a blacked-out scan", "q 200 0 0 100 0 0 cm /Blacked Do Q " + OCR),
        annotation("a square", "/Subtype/Square/IC[0 0 0]" + RECT),
        annotation(
            "a highlight", "/Subtype/Highlight/C[0]/QuadPoints[45 61 93 61 45 46 93 46]" + RECT),
        annotation("ink", "/Subtype/Ink/C[0]/BS<</W 15>>/InkList[[45 54 93 54]]" + RECT),
        annotation("a text box", "/Subtype/FreeText/C[1 1 1]" + RECT),
        annotation("a stamp", "/Subtype/Stamp/AP<</N 23 0 R>>" + RECT));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("coveredText")
  void textIsFoundUnderAnyCoverAndItsRegionsMendIt(String cover, Pdf pdf) throws IOException {
    JsonObject check = check(pdf.bytes());
    Answer mended = mend(pdf.bytes(), check);

    assertThat(findings(check)).as(cover).contains("text_under_box 1 Zebulon");
    assertThat(check.getString("verdict", "")).isEqualTo("exposed");
    assertThat(mended.pages().getFirst()).contains("Pay", "today").doesNotContain("Zeb");
    assertThat(findings(check(mended.bytes))).isEmpty();
  }

  static Stream<String> largeBoxes() {
    return Stream.of(
        TALL_BOX + label(1, "This paragraph is withheld under attorney-client privilege"),
        "1 g " + TALL_BOX + label(0, "Redacted - Attorney-Client Privileged and Work Product"),
        WHOLE_PAGE + label(0, "R E D A C T E D"),
        WHOLE_PAGE);
  }

  @ParameterizedTest
  @MethodSource("largeBoxes")
  void aLargeBoxThatIsBareOrLabelledIsNoPanel(String box) throws IOException {
    byte[] pdf = page(TEXT + box).bytes();
    JsonObject check = check(pdf);

    assertThat(findings(check)).containsExactly("text_under_box 1 Pay  Zebulon  today");
    assertThat(mend(pdf, check).pages().getFirst()).doesNotContain("Zeb");
  }

  static Stream<Arguments> ordinaryPages() {
    return Stream.of(
        content("a shaded cell", "0.9 g " + BOX + "0 g " + TEXT),
        content("a cell drawn twice", TEXT + "0.9 g " + BOX + "0 g " + TEXT),
        content("white on black", "0 40 200 30 re f 1 g " + TEXT),
        content("a highlight", TEXT + "1 1 0 rg /Multiply gs " + BOX),
        content("a tint", TEXT + "/Faint gs " + BOX),
        content("a frame", TEXT + "43 44 52 19 re 45 46 48 15 re f*"),
        content("a strike-through", TEXT + "45 53 48 1 re f"),
        content("a box clipped away", TEXT + "0 0 200 20 re W n " + BOX),
        content("a box over blanks", "BT /F1 12 Tf 47 50 Td (  ___ ) Tj ET " + BOX),
        content("a spot colour", "/Mint cs 1 scn 10 35 180 40 re f 0 g " + TEXT),
        content("a line on a spot colour", "/Mint cs 1 scn " + BOX + "0 g " + TEXT),
        content("a pattern", TEXT + "/Pattern cs /Hatch scn " + BOX),
        content("a text layer on a scan", SCAN + OCR),
        content("text behind a scan", TEXT + SCAN),
        content("the next slide", TEXT + WHOLE_PAGE + label(0, "Second slide")),
        content("a back cover", TEXT + "0 1 1 rg 0 20 200 80 re f"),
        content("a slide with a chart", TEXT + WHOLE_PAGE + "0 g " + SIGNATURE),
        content(
            "a pop-up",
            TEXT
                + TALL_BOX
                + label(1, "Choose the required action from the list that is shown below")),
        content("a stripe", SCAN + "1 g 45 0 6 100 re f"),
        content(
            "a mat under a picture", SCAN + "1 g " + BOX + "q 48 0 0 15 45 46 cm /Blacked Do Q"),
        content("a caption", SCAN + BOX + "1 g BT /F1 6 Tf 50 52 Td (The harbour) Tj ET"),
        annotation("a yellow highlight", "/Subtype/Highlight/C[1 1 0]" + RECT),
        annotation("a hidden square", "/Subtype/Square/IC[0]/F 2" + RECT),
        annotation("a field", "/Subtype/Widget/AP<</N 23 0 R>>" + RECT));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("ordinaryPages")
  void whatIsNoRedactionRaisesNoAlarm(String what, Pdf pdf) {
    JsonObject check = check(pdf.bytes());

    assertThat(findings(check)).as(what).isEmpty();
    assertThat(check.getString("verdict", "")).isEqualTo("clean");
  }

  static Stream<Arguments> otherFaults() {
    return Stream.of(
        content("pixels_under_box 1", SCAN + BOX),
        content("pixels_under_box 1", SCAN + "1 g " + BOX),
        content("pixels_under_box 1", "q /Faint gs " + SCAN + "Q " + BOX),
        content("pixels_under_box 1", SCAN + "/Mint cs 1 scn " + BOX),
        content("ink_under_box 1", SIGNATURE + BOX),
        annotation("unapplied_mark 1 Zebulon", "/Subtype/Redact" + RECT));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("otherFaults")
  void pixelsInkAndMarksAreFoundAndMended(String finding, Pdf pdf) {
    JsonObject check = check(pdf.bytes());

    assertThat(findings(check)).containsExactly(finding);
    assertThat(findings(check(mend(pdf.bytes(), check).bytes))).isEmpty();
  }

  static Stream<String> toRedact() {
    return Stream.of(TEXT, SCAN + OCR, SIGNATURE + TEXT);
  }

  @ParameterizedTest
  @MethodSource("toRedact")
  void ourOwnRedactionIsClean(String content) {
    String options = "{\"terms\":[\"Zebulon\",\"lon  today\"],\"label\":\"Exempt\"}";

    assertThat(findings(check(Run.tool("redact", options, page(content)).bytes))).isEmpty();
  }

  @Test
  void anEarlierRevisionGivesUpWhatWasDeleted() {
    Pdf first = page(TEXT).object(30, "<</Author(Ann Lee)>>").trailer("/Info 30 0 R");
    String text = updated(first.text(), 501, stream(TEXT.replace("Zebulon", "")));
    JsonObject check = check(Pdf.bytes(text));

    assertThat(findings(check))
        .containsExactly("earlier_revision 0 Ann Lee", "earlier_revision 1 Pay  Zebulon  today");
    assertThat(check.getInt("revisions", 0)).isEqualTo(2);
    assertThat(check.get("regions").asArray()).isEmpty();
  }

  @Test
  void anImageThatWasReplacedIsStillInItsRevision() {
    String text = updated(page(SCAN).text(), 20, stream("\0").replace("<<", "<<" + image(1, 1)));

    assertThat(findings(check(Pdf.bytes(text)))).containsExactly("earlier_revision 1");
  }

  @Test
  void aRevisionThatWasOnlyAddedToExposesNothing() {
    String text = updated(page(TEXT).text(), 501, stream(TEXT + "BT 20 20 Td (Signed) Tj ET"));
    JsonObject check = check(Pdf.bytes(text));

    assertThat(findings(check)).isEmpty();
    assertThat(check.getInt("revisions", 0)).isEqualTo(2);
  }

  @Test
  void anAttachedPdfIsNoRevision() {
    Pdf pdf = page(TEXT).stream(30, "", Pdf.of("Other", 1).text()).trailer("/Prev 0");

    assertThat(check(pdf.bytes()).getInt("revisions", 0)).isEqualTo(1);
  }

  @Test
  void aFileWithAPageThatCannotBeReadIsNeverCalledClean() {
    Pdf pdf = Pdf.of("Page", 2).content(2, "BT (cut off");

    assertThat(Run.refusal("check-redaction", "{}", pdf.bytes())).hasMessageContaining("page 2");
    Answer answer = Run.tool("check-redaction", "{}", pdf.content(1, TEXT + BOX));
    assertThat(findings(answer.json())).containsExactly("text_under_box 1 Zebulon");
    assertThat(answer.warnings()).containsExactly("pages_not_searched");
  }

  private static String label(int gray, String text) {
    return gray + " g BT /F1 4 Tf 20 70 Td (" + text + ") Tj ET";
  }

  private static Arguments content(String name, String content) {
    return Arguments.of(name, page(content));
  }

  private static Arguments annotation(String name, String entries) {
    return Arguments.of(name, page(TEXT).page(1, "/Annots[<</Type/Annot" + entries + ">>]"));
  }

  private static Pdf page(String content) {
    StringBuilder scan = new StringBuilder();
    StringBuilder blacked = new StringBuilder();
    for (int at = 0; at < 200 * 100; at++) {
      char stripes = at % 4 == 0 ? '\0' : '\u00ff';
      scan.append(stripes);
      int row = at / 200;
      blacked.append(new Bounds(45, 39, 92, 54).contains(at % 200, row) ? '\0' : stripes);
    }
    return Pdf.of("", 1).content(1, content).stream(20, image(200, 100), scan.toString()).stream(
            21, image(200, 100), blacked.toString())
        .stream(22, image(1, 1), "\0")
        .stream(23, "/Subtype/Form/BBox[0 0 1 1]", "0 0 1 rg 0 0 1 1 re f")
        .page(
            1,
            """
            /Resources<</Font<</F1 3 0 R>>/XObject<</Scan 20 0 R/Blacked 21 0 R/Black 22 0 R>>
            /ExtGState<</Multiply<</BM/Multiply>>/Faint<</ca 0.3>>>>
            /ColorSpace<</Key[/DeviceN[/Black]/DeviceGray
            <</FunctionType 2/Domain[0 1]/N 1/C0[1]/C1[0]>>]/Mint[/Separation/Mint/DeviceGray
            <</FunctionType 2/Domain[0 1]/N 1/C0[1]/C1[0.9]>>]>>>>\
            """);
  }

  private static String image(int width, int height) {
    return "/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8/Width "
        + width
        + "/Height "
        + height;
  }

  private static String stream(String data) {
    return "<</Length " + data.length() + ">>\nstream\n" + data + "\nendstream";
  }

  /** Saves one object at the end of the file. The new trailer has no /Info. */
  private static String updated(String file, int number, String body) {
    String previous = file.substring(file.lastIndexOf("startxref")).replaceAll("\\D", "");
    String object = number + " 0 obj\n" + body + "\nendobj\n";
    return file
        + object
        + String.format(
            Locale.ROOT,
            "xref\n%d 1\n%010d 00000 n \ntrailer\n<</Root 1 0 R/Prev %s>>\nstartxref\n%d\n%%%%EOF\n",
            number,
            file.length(),
            previous,
            file.length() + object.length());
  }

  private static JsonObject check(byte[] pdf) {
    return Run.tool("check-redaction", "{}", pdf).json();
  }

  private static Answer mend(byte[] pdf, JsonObject check) {
    return Run.tool("redact", Json.object().add("regions", check.get("regions")).toString(), pdf);
  }

  private static List<String> findings(JsonObject check) {
    return check.get("findings").asArray().values().stream()
        .map(JsonValue::asObject)
        .map(each ->
            each.getString("kind", "")
                + " "
                + each.getInt("page", 0)
                + " "
                + each.getString("text", ""))
        .map(String::strip)
        .toList();
  }
}
