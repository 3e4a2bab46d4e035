package io.pdfworks.engine.tools.stamps;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.text.PDFMarkedContentExtractor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StampedFileTest {
  private static Pdf claiming(String properties) {
    return Pdf.of("A", 1).stream(
            1000,
            "/Type/Metadata/Subtype/XML",
            "<rdf:RDF><rdf:Description " + properties + "/></rdf:RDF>")
        .catalog("/Metadata 1000 0 R");
  }

  @Test
  void aPagesOwnStreamIsCopiedAsItIs() throws IOException {
    String deflated = Pdf.deflated(Pdf.bytes("q BT /F1 12 Tf 20 50 Td (own) Tj"));
    Answer answer =
        Run.tool("page-numbers", "{}", Pdf.of("A", 1).stream(501, "/Filter/FlateDecode", deflated));

    assertThat(new String(answer.bytes, ISO_8859_1)).contains(deflated);
    assertThat(answer.pages()).containsExactly("own1");
  }

  @Test
  void otherPagesKeepTheResourcesThatTheyShared() throws IOException {
    Answer answer = Run.tool("page-numbers", "{'pages':'2'}", Pdf.of("A", 2));

    assertThat(answer.document().getPage(0).getResources().getXObjectNames()).isEmpty();
    assertThat(answer.pages()).containsExactly("A1", "A21");
  }

  @Test
  void aStampedFileCanBeStampedAgain() throws IOException {
    Answer once = Run.tool("header-footer", "{'headerLeft':'first','margin':5}", Pdf.of("A", 2));
    Answer twice = Run.tool("header-footer", "{'footerLeft':'second','margin':5}", once.bytes);

    assertThat(twice.pages()).containsExactly("firstA1second", "firstA2second");
  }

  @Test
  void stampsThatLookAlikeAreOneForm() throws IOException {
    Answer answer =
        Run.tool("header-footer", "{'headerLeft':'same','footerLeft':'{page}'}", Pdf.of("A", 5));

    assertThat(answer.document().getDocument().getObjectsByType(COSName.XOBJECT)).hasSize(1 + 5);
  }

  @Test
  void aLongListOfResourcesIsNotRepeatedForEveryPage() throws IOException {
    String names =
        IntStream.range(0, 2000)
            .mapToObj(n -> "/Name" + n + " 1000 0 R")
            .collect(Collectors.joining());
    Pdf pdf =
        Pdf.of("A", 200).stream(1000, "/Subtype/Form/BBox[0 0 1 1]", "")
            .add(
                2,
                "/Resources<</Font<</F1 3 0 R>>/XObject<<"
                    + names
                    + ">>/Properties<<"
                    + names
                    + ">>>>");
    Answer answer = Run.tool("page-numbers", "{}", pdf);

    assertThat(answer.bytes.length).isLessThan(pdf.bytes().length + 200 * 1000);
    assertThat(answer.pages()).startsWith("A11", "A22").endsWith("A200200");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "watermark|{'text':'x'}|1.7|Watermark",
        "header-footer|{'headerLeft':'x'}|2.0|Header",
        "header-footer|{'footerLeft':'x'}|1.7|Footer",
        "page-numbers|{}|1.7|Footer",
        "page-numbers|{}|2.0|PageNum",
        "bates|{'position':'top-left'}|1.7|Header",
        "bates|{}|2.0|Bates"
      })
  void aStampIsAPaginationArtifact(String tool, String options, String version, String subtype)
      throws IOException {
    Answer answer = Run.tool(tool, options, Ink.emptyPages(1).catalog("/Version/" + version));
    PDFMarkedContentExtractor extractor = new PDFMarkedContentExtractor();
    extractor.processPage(answer.document().getPage(0));

    assertThat(extractor.getMarkedContents())
        .singleElement()
        .satisfies(marked -> {
          assertThat(marked.getTag()).isEqualTo("Artifact");
          assertThat(marked.getProperties().getNameAsString(COSName.TYPE)).isEqualTo("Pagination");
          assertThat(marked.getProperties().getNameAsString(COSName.SUBTYPE)).isEqualTo(subtype);
          assertThat(marked.getContents()).isNotEmpty();
        });
  }

  @Test
  void transparencyWithdrawsAClaimOfPdfA1() throws IOException {
    Answer answer =
        Run.tool(
            "watermark",
            "{'text':'x'}",
            claiming("pdfaid:part='1' pdfuaid:part='1'").catalog("/OutputIntents[<<>>]"));

    assertThat(answer.warnings()).containsExactly("conformance_dropped");
    assertThat(answer.everything()).doesNotContain("pdfaid:part").contains("pdfuaid:part");
  }

  @Test
  void aLaterPdfAKeepsItsClaimWhereItCanBlend() {
    assertThat(
            Run.tool(
                    "watermark",
                    "{'text':'x'}",
                    claiming("pdfaid:part='2'").catalog("/OutputIntents[<<>>]"))
                .warnings())
        .isEmpty();
    assertThat(Run.tool("watermark", "{'text':'x'}", claiming("pdfaid:part='2'")).warnings())
        .containsExactly("conformance_dropped");
  }

  @Test
  void anOpaqueStampKeepsPdfAByUsingNoDeviceColour() throws IOException {
    Answer answer =
        Run.tool(
            "watermark",
            "{'text':'x','opacity':1," + Ink.RED + "}",
            claiming("pdfaid:part='1'").content(1, ""));

    assertThat(answer.warnings()).isEmpty();
    assertThat(answer.everything())
        .contains("pdfaid:part", "/CalRGB")
        .doesNotContain(" rg\n", "/Transparency");
    assertThat(Ink.on(answer, 1).pixels()).isPositive();
  }

  @Test
  void onlyAGrayStampKeepsPdfX() throws IOException {
    Pdf pdf = claiming("pdfxid:GTS_PDFXVersion='PDF/X-4'");

    assertThat(Run.tool("page-numbers", "{}", pdf).everything()).contains("PDF/X-4");
    assertThat(Run.tool("page-numbers", "{" + Ink.RED + "}", pdf).everything())
        .doesNotContain("PDF/X-4");
  }
}
