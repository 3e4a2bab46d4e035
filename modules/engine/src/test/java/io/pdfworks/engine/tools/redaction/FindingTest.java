package io.pdfworks.engine.tools.redaction;

import static io.pdfworks.engine.tools.redaction.Samples.FONTS;
import static io.pdfworks.engine.tools.redaction.Samples.SECRET;
import static io.pdfworks.engine.tools.redaction.Samples.line;
import static io.pdfworks.engine.tools.redaction.Samples.page;
import static io.pdfworks.engine.tools.redaction.Samples.redact;
import static io.pdfworks.engine.tools.redaction.Samples.region;
import static io.pdfworks.engine.tools.redaction.Samples.report;
import static io.pdfworks.engine.tools.redaction.Samples.withBoard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "BT /F1 12 Tf 20 50 Td [(Ze) 15 (bu) -40 (l)] TJ (ON) Tj ET",
        "BT /F1 12 Tf 14 TL 20 50 Td (Zeb-) Tj (ulon) ' ET",
        "BT /F1 12 Tf 6 Tc 20 50 Td (Zebulon) Tj ET",
        "BT /F1 12 Tf 0 1 -1 0 50 20 Tm (Zebulon) Tj ET",
        "BT /F1 -12 Tf 120 50 Td (Zebulon) Tj ET",
        "BT /F1 12 Tf 3 Tr 20 900 Td (Zebulon) Tj ET",
        "BT /F1 0 Tf 20 50 Td (Zebulon) Tj ET",
        "BT /F1 12 Tf 40.68 50 Td (ulon) Tj -20.68 0 Td (Zeb) Tj ET",
        "BT /F1 12 Tf 20 50 Td [(Z) 590 (Ze) 540 (eb) 540 (bu) 540 (ul) 200 (lo) 540 (on) 540 (n)] TJ ET",
        "/Span <</ActualText (Zebulon)>> BDC BT /F1 12 Tf 20 50 Td (xyz) Tj ET EMC"
      })
  void aTermIsFoundHoweverItIsSet(String content) throws IOException {
    Answer answer = redact(SECRET, page(line(20, 85, "Stays") + content));

    assertThat(Seen.in(answer).text()).isEqualTo("Stays");
    assertThat(answer.everything()).doesNotContainIgnoringCase("Zebulon");
  }

  @Test
  void aNameWrappedInACellIsFoundThoughTheRowIsDrawnLineByLine() throws IOException {
    Pdf table =
        page(
            line(10, 60, "John")
                + line(120, 60, "Owes")
                + line(10, 46, "Smith")
                + line(120, 46, "much"));

    assertThat(Seen.in(redact("{'terms':['John Smith']}", table)).text()).isEqualTo("Owesmuch");
  }

  @Test
  void aNameIsFoundAcrossLineNumbersInDoubleSpacing() throws IOException {
    Pdf pleading =
        page(
            line(10, 70, "1")
                + line(30, 70, "said John")
                + line(10, 42, "2")
                + line(30, 42, "Smith today"));

    assertThat(Seen.in(redact("{'terms':['John Smith']}", pleading)).text())
        .isEqualTo("1said2today");
  }

  @Test
  void aNameRunsOnToTheNextPagePastAFooterAndAHeader() throws IOException {
    Pdf pdf =
        Pdf.of("", 2)
            .content(1, line(10, 30, "paid to John") + line(90, 5, "1"))
            .content(2, line(10, 88, "Lease") + line(10, 60, "Smith today"));

    Answer answer = redact("{'terms':['John Smith']}", pdf);

    assertThat(new Seen(answer.bytes, 1).text() + new Seen(answer.bytes, 2).text())
        .isEqualTo("paidto1Leasetoday");
  }

  @Test
  void aFootnoteMarkIsNoPartOfTheNumberBeforeIt() throws IOException {
    Pdf pdf = page("BT /F1 12 Tf 10 50 Td (219-09-9999) Tj /F1 8 Tf 4 Ts (1) Tj ET");

    assertThat(Seen.in(redact("{'presets':['ssn']}", pdf)).text()).isEqualTo("1");
  }

  @Test
  void oneGlyphOfUnknownMeaningInsideAWordIsWarnedOf() {
    Pdf pdf =
        page(line(10, 50, "Martin and Mar\\001n"))
            .object(
                3,
                "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding<</Differences[1/g415]>>>>");

    assertThat(redact("{'terms':['Martin']}", pdf).warnings())
        .containsExactly("pages_not_searched");
  }

  @Test
  void rightToLeftTextIsFoundInTheOrderInWhichItIsTyped() throws IOException {
    Pdf pdf =
        page("BT /H 12 Tf 20 50 Td (d cba) Tj ET")
            .page(1, "/Resources<</Font<</H 1000 0 R>>>>")
            .object(
                1000,
                "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/FirstChar 97/LastChar 100/Widths[500 500 500 500]"
                    + "/Encoding<</Differences[97/uni05D0/uni05D1/uni05D2/uni05D3]>>>>");

    assertThat(Seen.in(redact("{'terms':['\u05d0\u05d1\u05d2']}", pdf)).text()).isEqualTo("\u05d3");
  }

  @Test
  void aDryRunListsEachLineOfAMatchWithItsPlaceAndContext() {
    Pdf pdf = page("BT /F1 10 Tf 12 TL 20 50 Td (to John) Tj (Smith, in) ' ET");

    JsonArray hits =
        redact("{'terms':['john smith'],'dryRun':true}", pdf).json().get("hits").asArray();

    assertThat(hits)
        .map(hit -> hit.asObject().getString("text", ""))
        .containsExactly("John", "Smith");
    JsonObject second = hits.get(1).asObject();
    assertThat(second.getInt("page", 0)).isEqualTo(1);
    assertThat(second.getDouble("x", 0)).isEqualTo(20);
    assertThat(second.getDouble("y", 0)).isCloseTo(36, within(1.0));
    assertThat(second.getDouble("width", 0)).isCloseTo(25.56, within(0.01));
    assertThat(second.getInt("match", -1)).isZero();
    assertThat(second.getString("before", "") + "|" + second.getString("after", ""))
        .isEqualTo("to |, in");
  }

  @Test
  void aRejectedHitStaysAndIsCountedInTheReport() throws IOException {
    Pdf pdf = page(line(20, 50, "Zebulon and Zebulon"));
    JsonObject hit =
        redact("{'terms':['Zebulon'],'dryRun':true}", pdf)
            .json()
            .get("hits")
            .asArray()
            .get(1)
            .asObject();
    String centre =
        region(
            1,
            hit.getDouble("x", 0) + hit.getDouble("width", 0) / 2,
            hit.getDouble("y", 0) + hit.getDouble("height", 0) / 2,
            0,
            0);

    Answer answer = redact("{'terms':['Zebulon'],'except':[" + centre + "]}", pdf);

    assertThat(Seen.in(answer).text()).isEqualTo("andZebulon");
    assertThat(report(answer).getInt("matchesSpared", 0)).isEqualTo(1);
  }

  @Test
  void onlyThePagesAskedForAreSearched() throws IOException {
    Answer answer = redact("{'terms':['Zebulon'],'pages':'2'}", Pdf.of("Zebulon", 2));

    assertThat(answer.pages()).containsExactly("Zebulon1", "2");
  }

  @Test
  void noHitAtAllIsNeverASuccess() {
    ToolException refusal = Run.refusal("redact", SECRET, page(line(20, 50, "Acme")).bytes());

    assertThat(refusal.code()).isEqualTo(ToolException.Code.NO_MATCHES);
    assertThat(refusal.getMessage()).doesNotContain("Zebulon");
  }

  @Test
  void aPresetWithNoHitIsNamed() {
    Answer answer = redact("{'terms':['Acme'],'presets':['iban']}", page(line(20, 50, "Acme Ltd")));

    assertThat(answer.result.warnings().get(0).message())
        .isEqualTo("Nothing matches the preset “iban”.");
  }

  @Test
  void aTermWithNoHitIsNamedByItsPlaceAndNotItsText() {
    Answer answer = redact("{'terms':['Acme','Zebulon']}", page(line(20, 50, "Acme Ltd")));

    assertThat(answer.warnings()).containsExactly("term_not_found");
    assertThat(answer.result.warnings().get(0).message())
        .contains("term 2")
        .doesNotContain("Zebulon");
  }

  @Test
  void aPageThatIsAPictureMakesTheVerdictIncompleteThoughItBearsAStamp() {
    Pdf pdf =
        withBoard(Pdf.of("Zebulon", 2))
            .content(
                2,
                "q 200 0 0 100 0 0 cm /Im Do Q "
                    + line(5, 90, "Copy")
                    + "3 Tr "
                    + line(5, 2, "ABC0002"))
            .page(2, "/Resources<<" + FONTS + "/XObject<</Im 1000 0 R>>>>");

    Answer answer = redact(SECRET, pdf);

    assertThat(report(answer).getString("verdict", "")).isEqualTo("incomplete");
    assertThat(answer.warnings()).containsExactly("pages_not_searched");
    assertThat(answer.result.warnings().get(0).message()).contains("page 2 is a picture", "OCR");
  }

  @Test
  void textWithoutAUsableEncodingMakesTheVerdictIncomplete() {
    Pdf pdf =
        Pdf.of("Zebulon", 2)
            .content(2, "BT /C 12 Tf 20 50 Td <00410042004300440045> Tj ET")
            .page(2, "/Resources<</Font<</C 1000 0 R>>>>")
            .object(
                1000,
                "<</Type/Font/Subtype/Type0/BaseFont/X/Encoding/Identity-H/DescendantFonts[<</Type/Font"
                    + "/Subtype/CIDFontType2/BaseFont/X/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>]>>");

    JsonObject report = report(redact(SECRET, pdf));

    assertThat(report.getString("verdict", "")).isEqualTo("incomplete");
    assertThat(report.get("notSearched").asObject().get("unreadableTextPages")).hasToString("[2]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{} | terms",
        "{'regions':[{'page':1,'x':5,'y':5,'width':0,'height':9}]} | regions[0]",
        "{'regions':[{'page':1,'x':500,'y':5,'width':9,'height':9}]} | regions[0]",
        "{'regions':[{'page':2,'x':5,'y':5,'width':9,'height':9}]} | regions[0].page",
        "{'terms':['Acme'],'label':'for ACME'} | label"
      })
  void aRequestThatCouldNotDoWhatItMeansIsRefusedByName(String options, String param) {
    assertThat(Run.refusal("redact", options, page(line(20, 50, "Acme")).bytes()).param())
        .isEqualTo(param);
  }
}
