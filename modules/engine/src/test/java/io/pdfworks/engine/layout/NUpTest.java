package io.pdfworks.engine.layout;

import static io.pdfworks.engine.layout.Look.BLUE;
import static io.pdfworks.engine.layout.Look.RED;
import static io.pdfworks.engine.layout.Look.assertNumbers;
import static io.pdfworks.engine.layout.Look.assertPainted;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NUpTest {
  private static Pdf upright(int pages) {
    return Pdf.of("a", pages).add(2, "/MediaBox[0 0 420 595]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{}| a1 a2, a3 a4, a5",
        "{'perSheet': 4}| a1 a2/a3 a4, a5",
        "{'perSheet': 6}| a1 a2 a3/a4 a5",
        "{'perSheet': 6, 'orientation': 'portrait'}| a1 a2/a3 a4/a5",
        "{'perSheet': 8}| a1 a2 a3 a4/a5",
        "{'perSheet': 4, 'order': 'down'}| a1 a3/a2 a4, a5",
        "{'perSheet': 4, 'rightToLeft': true}| a2 a1/a4 a3, a5",
        "{'pages': '5-3,3'}| a5 a4, a3 a3",
        "{'booklet': true}| a1, a2, a3, a4 a5",
        "{'booklet': true, 'pages': '1-4'}| a4 a1, a2 a3",
        "{'booklet': true, 'pages': '1-4', 'rightToLeft': true}| a1 a4, a3 a2"
      })
  void pagesFillTheGridInWhichTheyAreLargest(String options, String sheets) throws IOException {
    assertThat(String.join(", ", Look.layout(Run.tool("n-up", options, upright(5)))))
        .isEqualTo(sheets);
  }

  @Test
  void widePagesAreStacked() throws IOException {
    Answer sheets = Run.tool("n-up", "{'paper': 'letter'}", Pdf.of("a", 2));

    assertThat(Look.layout(sheets)).containsExactly("a1/a2");
    assertNumbers(sheets, "Pages/Kids/0/MediaBox", 0, 0, 612, 792);
  }

  @Test
  void aBookletIsPaddedToWholeSheetsAndFoldsInTheMiddle() throws IOException {
    Answer booklet =
        Run.tool(
            "n-up",
            "{'booklet': true}",
            upright(1).content(1, "1 0 0 rg -999 -999 9999 9999 re f"));

    assertThat(booklet.result.pageCount()).isEqualTo(2);
    assertNumbers(booklet, "Pages/Kids/0/MediaBox", 0, 0, 595, 420);
    assertPainted(RED, booklet, 1, 297.5, 0, 595, 420);
  }

  @Test
  void whatOnePageLeavesOpenDoesNotReachTheNext() throws IOException {
    Pdf pdf =
        Pdf.of("a", 2).page(1, "/Contents[1000 0 R 1001 0 R]").stream(
                1000, "", "Q Q 1 0 0 rg 0 0 20")
            .stream(1001, "", "20 re f q 0 0 1 1 re W n 9 0 0 9 0 0 cm q")
            .content(2, "0 0 1 rg 0 0 20 20 re f");
    Answer sheet = Run.tool("n-up", "{'margin': 0, 'gap': 0}", pdf);

    assertPainted(RED, sheet, 1, 0, 25, 10, 35);
    assertPainted(BLUE, sheet, 1, 100, 25, 110, 35);
  }

  @Test
  void aPageKeepsItsTransparencyGroupAndItsBorderIsAnArtifact() throws IOException {
    Answer sheet =
        Run.tool(
            "n-up",
            "{'border': true}",
            Pdf.of("a", 1).page(1, "/Group<</S/Transparency/CS/DeviceCMYK>>"));

    assertThat(sheet.textAt("Pages/Kids/0/Resources/XObject/Page1/Group/CS"))
        .isEqualTo("DeviceCMYK");
    assertThat(sheet.everything()).containsPattern("/Artifact BMC .* re S Q EMC");
  }

  @Test
  void aGreyPageDoesNotDrainItsNeighbour() throws IOException {
    String grey = "/Group<</S/Transparency/CS/DeviceGray>>";
    Answer sheets = Run.tool("n-up", "", Pdf.of("a", 3).page(1, grey).page(3, grey));

    assertThat(sheets.textAt("Pages/Kids/0/Group/CS")).isEqualTo("DeviceRGB");
    assertThat(sheets.at("Pages/Kids/0/Resources/XObject/Page1/Group/I"))
        .isEqualTo(COSBoolean.TRUE);
    assertThat(sheets.textAt("Pages/Kids/1/Group/CS")).isEqualTo("DeviceGray");
  }

  @Test
  void contentInAnUnknownCompressionIsCopiedIfWholeAndRefusedIfInParts() throws IOException {
    Pdf pdf = Pdf.of("a", 1).stream(501, "/Filter/Novel", "packed");

    assertThat(Run.tool("n-up", "", pdf).textAt("Pages/Kids/0/Resources/XObject/Page1/Filter"))
        .isEqualTo("Novel");
    assertThat(
            Run.refusal("n-up", "", pdf.page(1, "/Contents[501 0 R 501 0 R]").bytes()).getMessage())
        .contains("a.pdf", "unknown way");
  }

  @Test
  void pagesThatAreLeftOutLeaveNothingBehind() throws IOException {
    Pdf pdf =
        Pdf.of("a", 2).add(2, "/Resources<</Font<</F1 3 0 R>>/XObject<</X 1000 0 R>>>>").stream(
                1000, "/Subtype/Form/BBox[0 0 9 9]", "% secret drawing")
            .content(2, "/X Do % secret content")
            .object(
                1001, "<</Subtype/Widget/FT/Tx/T(name)/V(secret value)/Rect[0 0 9 9]/P 12 0 R>>")
            .page(1, "/Annots[<</Subtype/Link/Rect[0 0 9 9]/Dest[12 0 R/Fit]>>]")
            .page(2, "/Annots[1001 0 R]")
            .catalog("/AcroForm<</Fields[1001 0 R]>>")
            .bookmarks(List.of("/Title(secret title)/Dest[12 0 R/Fit]"));
    Answer sheet = Run.tool("n-up", "{'pages': '1'}", pdf);

    assertThat(sheet.everything()).contains("(a1)").doesNotContain("secret");
    assertThat(sheet.warnings()).containsExactly("links_dropped");
  }

  @Test
  void aRepeatedPageIsStoredOnceButGetsFieldsOfItsOwn() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .object(1000, "<</Subtype/Widget/FT/Tx/T(name)/V(v)/Rect[0 0 20 20]/P 11 0 R>>")
            .page(1, "/Annots[1000 0 R]")
            .catalog("/AcroForm<</Fields[1000 0 R]>>");
    Answer sheet = Run.tool("n-up", "{'pages': '1,1', 'margin': 0, 'gap': 0}", pdf);

    assertThat(sheet.at("Pages/Kids/0/Resources/XObject/Page2"))
        .isSameAs(sheet.at("Pages/Kids/0/Resources/XObject/Page1"));
    assertThat(sheet.fields()).containsExactly("name=v", "name_2=v");
    assertNumbers(sheet, "AcroForm/Fields/1/Rect", 100, 25, 110, 35);
    assertThat(sheet.at("AcroForm/Fields/1/P")).isSameAs(sheet.at("Pages/Kids/0"));
  }

  @Test
  void labelsGoWithAWarningUnlessTheyOnlyCounted() throws IOException {
    Answer roman = Run.tool("n-up", "", Pdf.of("a", 2).catalog("/PageLabels<</Nums[0<</S/r>>]>>"));
    Answer plain = Run.tool("n-up", "", Pdf.of("a", 2).catalog("/PageLabels<</Nums[0<</S/D>>]>>"));

    assertThat(roman.at("PageLabels")).isNull();
    assertThat(roman.warnings()).containsExactly("document_data_dropped");
    assertThat(plain.warnings()).isEmpty();
  }

  @Test
  void aTinyPageNeedsNoOptions() throws IOException {
    Answer sheet =
        Run.tool("n-up", "{'perSheet': 16}", Pdf.of("a", 1).page(1, "/MediaBox[0 0 30 30]"));

    assertNumbers(sheet, "Pages/Kids/0/MediaBox", 0, 0, 30, 30);
  }

  @Test
  void layoutsThatCannotBeAreRefused() {
    byte[] pdf = Pdf.of("a", 1).bytes();

    assertThat(Run.refusal("n-up", "{'perSheet': 3}", pdf).getMessage())
        .contains("2, 4, 6, 8, 9 or 16");
    assertThat(Run.refusal("n-up", "{'perSheet': 4, 'booklet': true}", pdf).param())
        .isEqualTo("perSheet");
    assertThat(Run.refusal("n-up", "{'paper': 'a9'}", pdf).getMessage()).contains("auto, a4");
    assertThat(Run.refusal("n-up", "{'margin': 50}", pdf).param()).isEqualTo("margin");
    assertThat(Run.refusal("n-up", "{'pages': 'even'}", pdf).code())
        .isEqualTo(ToolException.Code.NO_PAGES_LEFT);
  }
}
