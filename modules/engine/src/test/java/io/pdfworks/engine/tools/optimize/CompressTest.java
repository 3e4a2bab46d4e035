package io.pdfworks.engine.tools.optimize;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompressTest {
  private static final String FORM = "/Subtype/Form/BBox[0 0 200 100]";

  @Test
  void textLinksFieldsBookmarksAndAttachmentsStay() throws IOException {
    Pdf pdf =
        padded(3)
            .bookmarks(List.of("/Title(Last)/Dest[13 0 R/Fit]"))
            .page(1, "/Annots[<</Subtype/Link/Rect[0 0 9 9]/Dest[12 0 R/Fit]>> 1000 0 R]")
            .object(1000, "<</Subtype/Widget/FT/Tx/T(name)/V(Ada)/Rect[0 0 9 9]>>")
            .catalog(
                "/AcroForm<</Fields[1000 0 R]>>/Names<</EmbeddedFiles<</Names[(a)<</F(a)/EF<</F 1001 0 R>>>>]>>>>")
            .stream(1001, "", "1.500   kept as it is");

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(answer.warnings()).isEmpty();
    assertThat(answer.pages()).containsExactly("p1", "p2", "p3");
    assertThat(answer.links()).containsExactly("1>2");
    assertThat(answer.bookmarks()).containsExactly("Last>3");
    assertThat(answer.fields()).containsExactly("name=Ada");
    assertThat(answer.everything()).contains("1.500   kept as it is");
  }

  @Test
  void aFileThatWouldGrowComesBackAsItWasWithNoOtherWarning() {
    byte[] tiny = Run.tool("compress", "", padded(1)).bytes;

    Answer answer = Run.tool("compress", "", tiny);

    assertThat(answer.bytes).isEqualTo(tiny);
    assertThat(answer.warnings()).containsExactly("already_optimal");
  }

  @Test
  void unusedResourcesGoButThoseThatAFormBorrowsStay() throws IOException {
    Pdf pdf =
        padded(2)
            .add(
                2,
                "/Resources<</Font<</F1 3 0 R>>/XObject<</Outer 1000 0 R/Inner 1001 0 R/Idle 1002 0 R>>>>")
            .content(2, "/Outer Do")
            .stream(1000, FORM + "/Resources<<>>", "/Inner Do")
            .stream(1001, FORM, "BT /F1 9 Tf 9 9 Td (borrowed) Tj ET")
            .stream(1002, FORM, "(idle) Tj");

    assertThat(Run.tool("compress", "", pdf).everything())
        .contains("(borrowed)")
        .doesNotContain("(idle)");
  }

  @Test
  void equalLayersStayApartWhileEqualFormsMerge() throws IOException {
    Pdf pdf =
        padded(1)
            .page(1, "/Resources<</XObject<</A 1000 0 R/B 1001 0 R/C 1002 0 R>>>>")
            .content(1, "/A Do /B Do /C Do" + " ".repeat(2000))
            .stream(1000, FORM + "/OC 1003 0 R", "0 0 9 9 re f")
            .stream(1001, FORM + "/OC 1003 0 R", "0 0 9 9 re f")
            .stream(1002, FORM + "/OC 1004 0 R", "0 0 9 9 re f")
            .object(1003, "<</Type/OCG/Name(L)>>")
            .object(1004, "<</Type/OCG/Name(L)>>")
            .catalog("/OCProperties<</OCGs[1003 0 R 1004 0 R]/D<</OFF[1004 0 R]>>>>");

    Answer answer = Run.tool("compress", "", pdf);

    String forms = "Pages/Kids/0/Resources/XObject/";
    assertThat(answer.at(forms + "A"))
        .isSameAs(answer.at(forms + "B"))
        .isNotSameAs(answer.at(forms + "C"));
    assertThat(answer.at(forms + "C/OC")).isSameAs(answer.at("OCProperties/D/OFF/0"));
  }

  @Test
  void editorsLeftoversGoWithAWarningAndTheTitleStays() throws IOException {
    Pdf pdf =
        padded(1).page(1, "/PieceInfo<</Illustrator<</Private 1000 0 R>>>>/Thumb 1001 0 R").stream(
            1000, "", "leftover 1")
            .stream(1001, "", "leftover 2")
            .catalog("/Metadata 1002 0 R")
            .stream(
                1002,
                "/Type/Metadata/Subtype/XML",
                xmp("<dc:title>Lease</dc:title><xmpMM:History>leftover 3</xmpMM:History>"));

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(answer.everything()).contains("Lease").doesNotContain("leftover");
    assertThat(answer.warnings()).containsExactly("document_data_dropped");
    assertThat(answer.result.warnings().get(0).message())
        .contains("editing history, page thumbnails, private data");
  }

  @Test
  void aPdfA1FileGetsNoObjectStreamsAndKeepsItsMetadataPlain() {
    Pdf pdf =
        padded(1).catalog("/Metadata 1002 0 R").stream(
            1002, "/Type/Metadata/Subtype/XML", xmp("<pdfaid:part>1</pdfaid:part>"));

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(answer.warnings()).isEmpty();
    assertThat(new String(answer.bytes, ISO_8859_1))
        .contains("<pdfaid:part>1<")
        .doesNotContain("ObjStm");
  }

  @Test
  void aDamagedStreamKeepsItsBytes() throws IOException {
    String whole = Pdf.deflated(Pdf.bytes("attachment ".repeat(5000)));
    String damaged = whole.substring(0, whole.length() - 20);
    Pdf pdf =
        padded(1)
            .catalog("/Names<</EmbeddedFiles<</Names[(a)<</F(a)/EF<</F 1001 0 R>>>>]>>>>")
            .stream(1001, "/Filter/FlateDecode", damaged);

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(answer.warnings()).isEmpty();
    assertThat(new String(answer.bytes, ISO_8859_1)).contains(damaged);
  }

  @Test
  void formsThatDrawEachOtherManyTimesOverAreReadOnce() throws IOException {
    Pdf pdf = padded(1).page(1, "/Resources<</XObject<</X 1000 0 R>>>>").content(1, "/X Do");
    for (int form = 1000; form < 1040; form++) {
      pdf.stream(
          form,
          FORM
              + "/Resources<</XObject<</X "
              + (form < 1039 ? form + 1 : 1000)
              + " 0 R/Idle 3 0 R>>>>",
          "/X Do ".repeat(10));
    }

    assertThat(Run.tool("compress", "", pdf).everything()).doesNotContain("Idle");
  }

  @Test
  void theReportSaysWhereTheBytesAre() throws IOException {
    String photo = Pages.photograph(300);
    Pdf pdf = Pages.withImage(Pages.rgb(300), photo, Pages.drawn(72));

    Answer answer = Run.tool("compress", "", pdf);

    byte[] json = answer.result.artifacts().get(0).content();
    JsonObject report = Json.parse(new String(json, UTF_8)).asObject();
    assertThat(report.get("before").asObject().getInt("total", 0)).isEqualTo(pdf.bytes().length);
    assertThat(report.get("before").asObject().getInt("images", 0)).isEqualTo(photo.length());
    assertThat(report.get("after").asObject().getInt("total", 0)).isEqualTo(answer.bytes.length);
    assertThat(report.get("after").asObject().getLong("images", 0))
        .isEqualTo(Pages.imageOf(answer).getLength());
  }

  /** With enough slack that it can be made smaller. */
  private static Pdf padded(int pages) {
    return Pdf.of("p", pages).stream(999, "", " ".repeat(4000));
  }

  private static String xmp(String properties) {
    return "<x:xmpmeta><rdf:RDF><rdf:Description rdf:about=\"\">"
        + properties
        + "</rdf:Description></rdf:RDF></x:xmpmeta>";
  }
}
