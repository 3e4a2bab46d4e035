package io.pdfworks.engine.layout;

import static io.pdfworks.engine.layout.Look.BLUE;
import static io.pdfworks.engine.layout.Look.RED;
import static io.pdfworks.engine.layout.Look.assertNumbers;
import static io.pdfworks.engine.layout.Look.assertPainted;
import static io.pdfworks.engine.layout.Look.number;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovedAnnotationsTest {
  private static final String FIRST = "Pages/Kids/0/Annots/0/";

  /** Turns the page clockwise and halves it: x, y goes to y / 2, 200 - x / 2. */
  private static Answer turnedAndHalved(Pdf pdf, String annotations) {
    return Run.tool(
        "n-up",
        "{'margin': 0, 'gap': 0, 'orientation': 'portrait', 'perSheet': 4}",
        pdf.page(1, "/Rotate 90/Annots[" + annotations + "]"));
  }

  @Test
  void aLinkStaysOnWhatItCoveredWhateverThePageAndTheTool() throws IOException {
    Random random = new Random(7);
    List<String> tools = List.of("resize", "n-up");
    for (int round = 0; round < 40; round++) {
      int left = random.nextInt(-50, 50);
      int bottom = random.nextInt(-50, 50);
      int x = left + random.nextInt(60);
      int y = bottom + random.nextInt(60);
      Pdf pdf =
          Pdf.of("a", 2)
              .content(1, "")
              .content(2, "1 0 0 rg %d %d 30 20 re f".formatted(x, y))
              .page(
                  2,
                  "/MediaBox[-60 -60 300 300]/CropBox[%d %d %d %d]"
                      .formatted(
                          left,
                          bottom,
                          left + random.nextInt(90, 200),
                          bottom + random.nextInt(90, 200)))
              .page(
                  2,
                  "/Rotate %d/UserUnit %d".formatted(90 * random.nextInt(4), random.nextInt(1, 4)))
              .page(
                  2,
                  "/Annots[<</Subtype/Link/Border[0 0 0]/Rect[%d %d %d %d]>>]"
                      .formatted(x, y, x + 30, y + 20));
      Answer answer =
          Run.tool(
              tools.get(round % 2), "{'paper': 'a5', 'margin': " + random.nextInt(30) + "}", pdf);

      int last = answer.document().getNumberOfPages();
      PDPage page = answer.document().getPage(last - 1);
      PDAnnotation link = page.getAnnotations().get(0);
      assertPainted(RED, answer, last, Look.displayed(link.getRectangle(), page));
    }
  }

  @Test
  void everyKindOfPointAndLengthFollows() throws IOException {
    Answer moved =
        turnedAndHalved(
            Pdf.of("a", 1),
            "<</Subtype/Line/Rect[20 10 60 30]/P 11 0 R/L[20 10 60 30]/CL[20 10 60 30]/Vertices[20 10 60 30]/QuadPoints[20 10 60 30]"
                + "/InkList[[20 10][60 30]]/RD[2 4 6 8]/LL 10/BS<</W 4/D[6 2]>>/Border[0 0 2]>>");

    assertNumbers(moved, FIRST + "Rect", 5, 170, 15, 190);
    for (String key : List.of("L", "CL", "Vertices", "QuadPoints")) {
      assertNumbers(moved, FIRST + key, 5, 190, 15, 170);
    }
    assertNumbers(moved, FIRST + "InkList/1", 15, 170);
    assertNumbers(moved, FIRST + "RD", 2, 3, 4, 1);
    assertNumbers(moved, FIRST + "BS/D", 3, 1);
    assertNumbers(moved, FIRST + "Border", 0, 0, 1);
    assertThat(List.of(number(moved, FIRST + "LL"), number(moved, FIRST + "BS/W")))
        .containsExactly(5.0, 2.0);
    assertThat(moved.at(FIRST + "P")).isSameAs(moved.at("Pages/Kids/0"));
  }

  @Test
  void anAppearanceTurnsWithItsPage() throws IOException {
    Pdf pdf = Pdf.of("a", 1).content(1, "").stream(1000, "/BBox[0 0 4 2]", "1 0 0 rg 0 0 1 1 re f");
    Answer moved =
        turnedAndHalved(pdf, "<</Subtype/Stamp/Rect[0 0 160 80]/AS/On/AP<</N<</On 1000 0 R>>>>>>");

    assertPainted(RED, moved, 1, 0, 180, 20, 200);
  }

  @Test
  void anAppearanceThatDrewWithItsPagesResourcesStillCan() throws IOException {
    Pdf pdf = Pdf.of("a", 1).stream(1000, "/BBox[0 0 40 20]", "BT/F1 9 Tf(x)Tj ET");
    Answer moved = turnedAndHalved(pdf, "<</Subtype/Stamp/Rect[0 0 40 20]/AP<</N 1000 0 R>>>>");

    assertThat(moved.textAt(FIRST + "AP/N/Resources/Font/F1/BaseFont")).isEqualTo("Helvetica");
  }

  @Test
  void aNoteStaysUprightAndKeepsItsPopup() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .object(1000, "<</Subtype/Text/Rect[20 10 60 30]/Popup 1001 0 R>>")
            .object(1001, "<</Subtype/Popup/Rect[200 0 300 80]/Parent 1000 0 R>>");
    Answer moved = turnedAndHalved(pdf, "1000 0 R 1001 0 R");

    assertNumbers(moved, FIRST + "Rect", 15, 180, 35, 190);
    assertNumbers(moved, FIRST + "Popup/Rect", 40, 60, 90, 100);
    assertThat(moved.at(FIRST + "Popup")).isSameAs(moved.at("Pages/Kids/0/Annots/1"));
    assertThat(moved.warnings()).isEmpty();
  }

  @Test
  void aFieldIsRedrawnAtTheNewSizeAndAngle() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .catalog("/AcroForm<</DA(/Helv 12 Tf 0 g)/Fields[1000 0 R 1002 0 R]>>")
            .object(1000, "<</FT/Tx/T(name)/V(Ada)/Kids[1001 0 R]>>")
            .object(1001, "<</Subtype/Widget/Parent 1000 0 R/Rect[0 0 20 80]/MK<</R 90>>>>")
            .object(1002, "<</Subtype/Widget/FT/Tx/T(auto)/V(b)/DA(/F2 0 Tf)/Rect[0 0 9 9]>>");
    Answer moved = turnedAndHalved(pdf, "1001 0 R 1002 0 R");

    assertThat(moved.fields()).containsExactly("name=Ada", "auto=b");
    assertThat(moved.textAt(FIRST + "DA"))
        .isEqualTo(moved.textAt(FIRST + "Parent/DA"))
        .isEqualTo("/Helv 6 Tf 0 g");
    assertThat(moved.textAt(FIRST + "MK/R")).isEqualTo("0");
    assertThat(moved.textAt("AcroForm/Fields/1/DA")).isEqualTo("/F2 0 Tf");
    assertThat(moved.textAt("AcroForm/Fields/1/MK/R")).isEqualTo("270");
  }

  @Test
  void richTextIsScaledButItsWordsAreNot() throws IOException {
    Answer moved =
        turnedAndHalved(
            Pdf.of("a", 1),
            "<</Subtype/FreeText/Rect[0 0 9 9]/Rotate 90/DS(font: Arial 11.0pt)/RC(<p dir=\"ltr\" style=\"font-size:10pt\">Use 10pt</p>)>>");

    assertThat(moved.textAt(FIRST + "DS")).isEqualTo("font: Arial 5.5pt");
    assertThat(moved.textAt(FIRST + "RC"))
        .isEqualTo("<p dir=\"ltr\" style=\"font-size:5pt\">Use 10pt</p>");
    assertThat(moved.textAt(FIRST + "Rotate")).isEqualTo("0");
  }

  @Test
  void whatLayBeyondThePageDoesNotShowOnItsNeighbour() throws IOException {
    Pdf pdf =
        Pdf.of("a", 2).stream(1000, "/BBox[0 0 4 1]", "1 0 0 rg 1 0 3 1 re f").stream(
                1001, "/BBox[0 0 1 1]", "0 0 1 rg 0 0 1 1 re f")
            .page(
                1,
                "/Annots[<</Subtype/Stamp/Rect[120 0 280 20]/AP<</N 1000 0 R>>>><</Subtype/Stamp/Rect[220 40 280 60]/AP<</N 1001 0 R>>>><</Subtype/Link/Rect[220 0 280 20]>>]");
    Answer moved = Run.tool("n-up", "{'margin': 0, 'gap': 0}", pdf);

    assertPainted(RED, moved, 1, 80, 25, 100, 35);
    assertThat(Look.boundsOf(BLUE, moved, 1)).isEmpty();
    assertNumbers(moved, "Pages/Kids/0/Annots/2/Rect", 0, 0, 0, 0);
    assertThat(moved.warnings()).containsExactly("content_hidden");
  }

  @Test
  void aSignaturesPictureMovesToo() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .catalog("/AcroForm<</Fields[1000 0 R]>>")
            .object(
                1000,
                "<</Subtype/Widget/FT/Sig/T(s)/V<</ByteRange[0 1 2 3]>>/Rect[0 0 40 20]/AP<</N 1001 0 R>>>>")
            .stream(1001, "/BBox[0 0 1 1]", "1 0 0 rg 0 0 1 1 re f");

    assertPainted(RED, turnedAndHalved(pdf, "1000 0 R"), 1, 0, 180, 10, 200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"resize", "n-up"})
  void xfaWouldPutTheFieldsBackSoItGoes(String tool) throws IOException {
    Pdf pdf =
        Pdf.of("a", 1).catalog("/AcroForm<</Fields[<</FT/Tx/T(name)/V(v)>>]/XFA 1000 0 R>>").stream(
            1000, "", "<xdp/>");
    Answer moved = Run.tool(tool, "", pdf);

    assertThat(moved.at("AcroForm/XFA")).isNull();
    assertThat(moved.fields()).containsExactly("name=v");
    assertThat(moved.warnings()).containsExactly("xfa_dropped");
  }
}
