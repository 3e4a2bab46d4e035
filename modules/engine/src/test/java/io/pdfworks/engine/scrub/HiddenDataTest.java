package io.pdfworks.engine.scrub;

import static io.pdfworks.engine.scrub.Subject.scrubbed;
import static io.pdfworks.engine.scrub.Subject.terms;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import io.pdfworks.engine.search.Query;
import java.io.IOException;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class HiddenDataTest {
  private static final String SCRIPT = "<</S/JavaScript/JS(ballast)>>";
  private static final String FILE = "<</Type/Filespec/F(a.txt)/EF<</F 1000 0 R>>>>";

  static Stream<Arguments> hidingPlaces() {
    return Stream.of(
        Arguments.of(
            Place.XFA,
            file().catalog("/AcroForm<</Fields[]/XFA[(data)1000 0 R]>>").stream(
                1000, "/Type/EmbeddedFile", "ballast")),
        Arguments.of(Place.SCRIPTS, file().catalog("/OpenAction" + SCRIPT)),
        Arguments.of(
            Place.SCRIPTS, file().catalog("/Names<</JavaScript<</Names[(a)" + SCRIPT + "]>>>>")),
        Arguments.of(Place.SCRIPTS, file().page(1, "/AA<</O<</S/JavaScript/JS 1000 0 R>>>>")),
        Arguments.of(
            Place.SCRIPTS, annotation("/Subtype/Link/A<</S/URI/URI(JavaScript:ballast)>>")),
        Arguments.of(Place.SCRIPTS, annotation("/Subtype/Screen/A<</S/Rendition/JS(ballast)>>")),
        Arguments.of(Place.THUMBNAILS, file().page(1, "/Thumb 1000 0 R")),
        Arguments.of(
            Place.THUMBNAILS,
            ScrubStringsTest.xmp(
                "<xmp:Thumbnails><xmpGImg:image>ballast</xmpGImg:image></xmp:Thumbnails>")),
        Arguments.of(Place.EDITOR_DATA, file().page(1, "/PieceInfo<</A<</Private(ballast)>>>>")),
        Arguments.of(Place.EDITOR_DATA, file().catalog("/Own<</Copy 1000 0 R>>")),
        Arguments.of(Place.EDITOR_DATA, annotation("/Subtype/Text/AAPL:AKExtras<</A(ballast)>>")),
        Arguments.of(
            Place.EDITOR_DATA,
            file().page(1, "/Resources<</XObject<</I 1001 0 R>>>>").stream(
                1001, "/Subtype/Image/Alternates[<</Image 1000 0 R>>]", "")),
        Arguments.of(
            Place.ATTACHMENTS,
            file().catalog("/Collection<<>>/Names<</EmbeddedFiles<</Names[(a)" + FILE + "]>>>>")),
        Arguments.of(Place.ATTACHMENTS, file().page(1, "/AF[" + FILE + "]")),
        Arguments.of(
            Place.ATTACHMENTS, annotation("/Subtype/FileAttachment/Contents(ballast)/FS" + FILE)),
        Arguments.of(
            Place.ATTACHMENTS,
            annotation("/Subtype/Sound/Sound 1001 0 R").stream(1001, "/R 8000", "ballast")),
        Arguments.of(
            Place.ATTACHMENTS,
            annotation(
                "/Subtype/RichMedia/RichMediaContent<</Assets<</Names[(a)" + FILE + "]>>>>")));
  }

  @ParameterizedTest
  @MethodSource("hidingPlaces")
  void itGoesThoughNothingInItMatchesAndTheScanFindsItUntilThen(Place place, Pdf pdf)
      throws IOException {
    Subject subject = new Subject(pdf);
    assertThat(subject.survivors(terms("zebulon"), false))
        .extracting(Survivor::place)
        .containsOnly(place);

    subject.scrubber(terms("zebulon")).dropHiddenData(false);

    assertThat(subject.survivors(terms("zebulon"), false)).isEmpty();
    assertThat(subject.written().everything()).doesNotContain("ballast");
    assertThat(subject.written().warnings()).isNotEmpty();
    assertThat(subject.tally.in(place)).isPositive();
  }

  @Test
  void aTermThatOnlyDroppedDataHoldsCountsAsFound() throws IOException {
    Query query = terms("ballast", "zebulon");

    scrubbed(file().catalog("/AcroForm<</Fields[]/XFA 1000 0 R>>"), query);

    assertThat(query.matched()).containsExactly(query.needles().get(0));
  }

  @Test
  void theScanFindsAStreamThatNothingLeadsTo() {
    assertThat(
            StringScan.survivors(
                Subject.open(file().bytes()), terms("zebulon"), false, Subject.PROGRESS))
        .containsExactly(new Survivor(Place.UNUSED_RESOURCES, 0));
  }

  @Test
  void theActionsAfterAScriptStillRun() throws IOException {
    Pdf pdf =
        annotation(
            "/Subtype/Link/A<</S/JavaScript/JS(a)/Next["
                + SCRIPT
                + "<</S/GoTo/D[11 0 R/Fit]>><</S/Named/N/Print>>]>>");

    Answer answer = scrubbed(pdf, terms("zebulon"));

    assertThat(answer.links()).containsExactly("1>1");
    assertThat(answer.textAt("Pages/Kids/0/Annots/0/A/Next/0/N")).isEqualTo("Print");
  }

  @Test
  void aKeptAttachmentLosesTheTermFromItsNameOnly() throws IOException {
    Subject subject =
        new Subject(
            file()
                .catalog(
                    "/Names<</EmbeddedFiles<</Names[(ballast1)<</F(ballast1.txt)/EF<</F 1000 0 R>>>>]>>>>"));
    Scrubber scrubber = subject.scrubber(terms("ballast"));

    scrubber.dropHiddenData(true);
    scrubber.scrubStrings();

    Answer answer = subject.written();
    assertThat(subject.survivors(terms("ballast"), true)).isEmpty();
    assertThat(answer.textAt("Names/EmbeddedFiles/Names/1/F")).isEqualTo("1.txt");
    assertThat(answer.everything()).contains("ballast");
    assertThat(answer.warnings()).containsExactly("attachments_not_searched");
    assertThat(scrubber.attachmentsKept()).isOne();
  }

  @Test
  void aResourceMayBeCalledLikeAHidingPlace() throws IOException {
    Pdf pdf =
        file().page(1, "/Resources<</XObject<</Thumb 1001 0 R/JS 1001 0 R/XFA 1001 0 R>>>>").stream(
            1001, "/Subtype/Form/BBox[0 0 9 9]", "");

    assertThat(
            ((COSDictionary) scrubbed(pdf, terms("zebulon")).at("Pages/Kids/0/Resources/XObject"))
                .size())
        .isEqualTo(3);
  }

  private static Pdf file() {
    return Pdf.of("p", 1).stream(1000, "", "ballast");
  }

  private static Pdf annotation(String entries) {
    return file().page(1, "/Annots[<</Rect[0 0 9 9]" + entries + ">>]");
  }
}
