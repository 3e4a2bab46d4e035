package io.pdfworks.engine.flatten;

import static io.pdfworks.engine.edit.annotations.Seen.annotated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.edit.annotations.Seen;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlattenTest {
  private static final String ANNOTS = "Pages/Kids/0/Annots";
  private static final String BLUE = "Stamp/Rect[20 20 60 40]/AP<</N 900 0 R>>";

  private static Pdf withBlue(String... annotations) {
    return annotated(annotations).stream(900, "/BBox[0 0 1 1]", "0 0 1 rg 0 0 1 1 re f");
  }

  @Test
  void anAppearanceIsTurnedAndStretchedAsViewersDoIt() throws IOException {
    Pdf pdf =
        annotated(BLUE).stream(900, "/BBox[10 10 20 30]/Matrix[0 1 -1 0 7 7]", "10 10 5 5 re f");

    Answer answer = flatten(pdf);

    assertThat(Seen.of(answer).ink()).containsExactly(50, 70, 60, 80);
    assertThat(answer.at(ANNOTS)).isNull();
    assertThat(answer.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Highlight/QuadPoints[20 40 60 40 20 20 60 20]|20|60|60|80
          Highlight/QuadPoints[20 20 60 20 60 40 20 40]|20|60|60|80
          Underline/QuadPoints[20 20 60 20 20 40 60 40]|20|78|60|79
          StrikeOut|20|70|60|72
          Squiggly|20|76|60|80
          Square/RD[5 0 0 5]|25|65|60|80
          Square/BE<</S/C/I 1>>|20|60|60|80
          Circle/BS<</W 0>>/IC[0 0 0 1]|20|60|60|80
          Polygon/Vertices[20 20 60 20 40 40]|20|60|60|80
          PolyLine/Vertices[20 20 40 40 60 20]|20|60|60|80
          Line/L[20 20 60 20]/LL 20|20|60|60|80
          Line/L[24 30 60 30]/LE[/Square/None]|20|66|60|74
          Ink/InkList[[20 20 60 40]]/Border[0 0 1[2 1]]|20|60|60|80
          Caret|20|61|60|80
          Text|20|60|40|80
          Stamp/Name/Approved|20|60|60|80
          FreeText/DA(/Helv 8 Tf)/Contents(a)|20|60|60|80
          """)
  void oneWithoutAnAppearanceIsDrawnFromItsDictionary(
      String entries, double left, double top, double right, double bottom) throws IOException {
    Answer answer = flatten(annotated(entries + "/Rect[20 20 60 40]"));

    assertThat(answer.at(ANNOTS)).isNull();
    assertThat(Seen.of(answer).ink())
        .containsExactly(new double[] {left, top, right, bottom}, within(1.5));
  }

  @Test
  void wordsWithoutAnAppearanceBecomeText() throws IOException {
    Answer answer =
        flatten(
            annotated(
                "Stamp/Name/NotApproved/Rect[10 70 150 95]",
                "FreeText/Rect[10 40 150 60]/RC(<body><p>Only <b>rich</b> &amp; red</p></body>)",
                "Line/Rect[10 0 150 30]/L[10 10 150 10]/Cap true/Contents(12 m)"));

    assertThat(answer.pages().getFirst()).isEqualTo("NOTAPPROVEDOnlyrich&red12m");
    assertThat(answer.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "/AS/On/AP<</N<</On 900 0 R>>>>, 0000ff",
    "/AS/Off/AP<</N<</On 900 0 R>>>>, ffff00",
    "/F 2, ffff00",
    "/F 36, ffff00",
    "/OC 901 0 R, ffff00",
    "/OC 902 0 R, 0000ff",
    "/BM/Multiply, 000000",
    "/CA 0.5, 0000ff"
  })
  void showsWhatViewersShowed(String entries, String color) throws IOException {
    Pdf pdf =
        withBlue(BLUE + entries)
            .content(1, "1 1 0 rg 0 0 200 100 re f")
            .catalog("/OCProperties<</OCGs[901 0 R 902 0 R]/D<</OFF[901 0 R]>>>>")
            .object(901, "<</Type/OCG/Name(off)>>")
            .object(902, "<</Type/OCG/Name(on)>>");

    assertThat(Seen.of(flatten(pdf)).rgbAt(40, 70)).isEqualTo(Integer.parseInt(color, 16));
  }

  @Test
  void oneThatDoesNotTurnWithItsPageStillHangsFromItsCorner() throws IOException {
    Answer answer = flatten(withBlue(BLUE + "/F 16").page(1, "/Rotate 90"));

    assertThat(Seen.of(answer).ink()).containsExactly(40, 20, 80, 40);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Highlight/Contents(secret)|The texts of notes and comments (page 1)
          FileAttachment/FS<</F(a)/EF<</F 900 0 R>>>>|Attached files (page 1)
          Screen/A<</S/Rendition/R<</N(secret)>>>>|Sound, video and 3D models (page 1)
          FreeText/F 2/Contents(secret)|hidden on screen (page 1)
          """)
  void warnsOfWhatIsLostAndLeavesNoCopy(String entries, String loss) throws IOException {
    Answer answer = flatten(annotated(entries + "/Rect[20 20 60 40]").stream(900, "", "secret"));

    assertThat(answer.result.warnings())
        .singleElement()
        .asString()
        .contains("annotations_dropped", loss);
    assertThat(answer.everything()).doesNotContain("secret");
  }

  @Test
  void aRedactionMarkStaysAndDoesNotLookApplied() throws IOException {
    Answer answer = flatten(withBlue(BLUE.replace("Stamp", "Redact")));

    assertThat(answer.textAt(ANNOTS + "/0/Subtype")).isEqualTo("Redact");
    assertThat(Seen.of(answer).rgbAt(40, 70)).isEqualTo(0xffffff);
    assertThat(answer.warnings()).contains("annotations_kept");
  }

  @Test
  void textThatNoFontHasStaysAComment() throws IOException {
    Answer answer = flatten(annotated("FreeText/Rect[20 20 60 40]/Contents<FEFFE000>"));

    assertThat(answer.textAt(ANNOTS + "/0/Contents")).isEqualTo("\ue000");
    assertThat(answer.warnings()).contains("annotations_kept");
  }

  @Test
  void linksAndButtonsStillLeadWhereTheyLed() throws IOException {
    Answer answer =
        flatten(
            annotated(
                    "Link/Rect[0 0 9 9]/Dest[12 0 R/Fit]",
                    "Widget/FT/Btn/Ff 65536/T(back)/Rect[20 20 60 40]/A<</S/GoTo/D[11 0 R/Fit]>>")
                .catalog("/AcroForm<</Fields[1002 0 R]>>"));

    assertThat(answer.links()).containsExactly("1>2", "1>1");
    assertThat(answer.fields()).isEmpty();
  }

  private static Pdf form(String widget) {
    return annotated(
            "Widget/FT/Tx/T(name)/V(Ann)/Rect[20 50 120 70]" + widget, "Square/Rect[0 0 9 9]")
        .stream(900, "/BBox[0 0 100 20]", "BT /Helv 10 Tf 2 5 Td (Ann) Tj ET")
        .catalog("/AcroForm<</Fields[1001 0 R]/DA(/Helv 10 Tf 0 g)/DR<</Font<</Helv 3 0 R>>>>>>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/AP<</N 900 0 R>>", ""})
  void aFieldBecomesItsValueWithOrWithoutAnAppearance(String widget) throws IOException {
    Answer answer = flatten(form(widget));

    assertThat(answer.pages().getFirst()).isEqualTo("Ann");
    assertThat(answer.at("AcroForm")).isNull();
  }

  @Test
  void leavesWhatItIsToldToLeave() throws IOException {
    Pdf pdf = form("/AP<</N 900 0 R>>");

    assertThat(Run.tool("flatten", "{'annotations':false}", pdf).textAt(ANNOTS + "/0/Subtype"))
        .isEqualTo("Square");
    assertThat(Run.tool("flatten", "{'fields':false}", pdf).fields()).containsExactly("name=Ann");
    assertThat(Run.tool("flatten", "{'pages':2}", pdf).sizeAt(ANNOTS)).isEqualTo(2);
    assertThat(Run.tool("flatten", "{'pages':2}", pdf).warnings())
        .containsExactly("nothing_changed");
    assertThat(Run.refusal("flatten", "{'fields':false,'annotations':false}", pdf.bytes()))
        .hasMessageContaining("nothing to flatten");
  }

  @Test
  void aFieldThatIsAlsoOnAnotherPageKeepsItsValueThere() throws IOException {
    String widget = "Widget/Parent 910 0 R/Rect[20 50 120 70]";
    Pdf pdf =
        annotated(widget)
            .object(911, "<</Subtype/" + widget + ">>")
            .page(2, "/Annots[911 0 R]")
            .object(910, "<</FT/Tx/T(name)/V(Ann)/Kids[1001 0 R 911 0 R]>>")
            .catalog("/AcroForm<</Fields[910 0 R]>>");

    Answer answer = Run.tool("flatten", "{'pages':1}", pdf);

    assertThat(answer.pages()).containsExactly("Ann", "A2");
    assertThat(answer.fields()).containsExactly("name=Ann");
    assertThat(answer.sizeAt("AcroForm/Fields/0/Kids")).isOne();
  }

  @Test
  void aTagPassesToTheContent() throws IOException {
    Pdf pdf =
        form("/AP<</N 900 0 R>>/StructParent 3")
            .catalog("/StructTreeRoot 910 0 R")
            .object(910, "<</Type/StructTreeRoot/K[911 0 R]/ParentTree<</Nums[3 911 0 R]>>>>")
            .object(911, "<</S/Form/P 910 0 R/Pg 11 0 R/K<</Type/OBJR/Obj 1001 0 R>>>>");

    Answer answer = flatten(pdf);

    String tag = "StructTreeRoot/ParentTree/Nums/1/0/";
    assertThat(answer.textAt(tag + "S")).isEqualTo("Span");
    assertThat(answer.textAt(tag + "K/Stm/StructParents"))
        .isEqualTo(answer.textAt("StructTreeRoot/ParentTree/Nums/0"));
    assertThat(answer.textAt(tag + "K/MCID")).isEqualTo("0");
    assertThat(answer.everything()).contains("/MCID 0>>BDC");
  }

  @Test
  void anyEntriesFlattenToAFileThatCanBeDrawn() throws IOException {
    String[] kinds =
        "Highlight Squiggly Square Circle Polygon PolyLine Line Ink Text Stamp FreeText Redact"
            .split(" ", -1);
    String[] keys =
        "Rect QuadPoints Vertices L CL InkList RD C IC BS Border BE LE LL CA DA AP Rotate Name Cap Contents"
            .split(" ", -1);
    String[] values = {
      "[]",
      "[5]",
      "[5 5 5 5]",
      "[90 80 -10 5]",
      "[1 1 1 1 1 1 1 1]",
      "[[1][2 3 4]]",
      "[0 0 -1[0]]",
      "true",
      "-7",
      "(/F Tf rg)",
      "/Circle",
      "<</W 500/S/D/D[-1]>>",
      "<</S/C/I 2/N 3>>",
      "[/Slash 4]"
    };
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      String[] annotations = new String[kinds.length];
      for (int i = 0; i < kinds.length; i++) {
        annotations[i] = kinds[i] + "/Rect[20 20 60 40]";
        for (int entry = 0; entry < 8; entry++) {
          annotations[i] +=
              "/" + keys[random.nextInt(keys.length)] + " " + values[random.nextInt(values.length)];
        }
      }

      Answer answer = flatten(annotated(annotations));

      assertThat(answer.sizeAt(ANNOTS)).as("only the redaction mark").isOne();
      assertThat(answer.everything()).doesNotContain("NaN", "Infinity");
      assertThat(Seen.of(answer).ink()).isNotEmpty();
    }
  }

  private static Answer flatten(Pdf pdf) {
    return Run.tool("flatten", "{}", pdf);
  }
}
