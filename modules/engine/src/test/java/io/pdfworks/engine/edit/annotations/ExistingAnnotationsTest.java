package io.pdfworks.engine.edit.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.eclipsesource.json.JsonValue;
import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.io.IOException;
import org.apache.pdfbox.cos.COSArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExistingAnnotationsTest {
  private static final String FIRST = "Pages/Kids/0/Annots/0/";

  /** Its appearance is a blue block, whatever the dictionary says. */
  private static Pdf withForeignLook(String... annotations) {
    return Seen.annotated(annotations).stream(900, "/BBox[0 0 1 1]", "0 0 1 rg 0 0 1 1 re f");
  }

  private static Pdf ink() {
    return withForeignLook(
        "Ink/Rect[10 10 50 30]/InkList[[12 12 48 28]]/C[1 0 0]/BS<</W 4>>/AP<</N 900 0 R>>");
  }

  private static Pdf thread() {
    return Seen.annotated(
        "Text/Rect[10 60 30 80]/Contents(first secret)/T(Ann)/RC(<body><p>rich secret</p></body>)/Popup 1002 0 R/StructParent 0",
        "Popup/Rect[40 20 140 80]/Parent 1001 0 R",
        "Text/Rect[10 60 30 80]/IRT 1001 0 R/Contents(second secret)",
        "Link/Rect[100 0 150 20]/Dest[12 0 R/Fit]");
  }

  @Test
  void movingKeepsAForeignAppearanceAndCarriesThePoints() throws IOException {
    Answer answer = change(ink(), "'box':{'x':110,'y':50,'width':40,'height':20}");

    assertThat(Seen.of(answer).ink()).containsExactly(110, 30, 150, 50);
    assertThat(Seen.of(answer).rgbAt(112, 32)).isEqualTo(0x0000ff);
    assertThat(numbers(answer, "InkList/0")).containsExactly(112, 52, 148, 68);
  }

  @Test
  void resizingStretchesThePointsAndNotThePen() throws IOException {
    Answer answer = change(ink(), "'box':{'x':20,'y':10,'width':160,'height':80}");

    assertThat(numbers(answer, "InkList/0")).containsExactly(22, 12, 178, 88);
    assertThat(Seen.of(answer).ink()).containsExactly(new double[] {20, 10, 180, 90}, within(0.6));
    assertThat(Seen.of(answer).rgbAt(100, 50)).isEqualTo(0xff0000);
    assertThat(Seen.of(answer).rgbAt(100, 45)).isEqualTo(0xffffff);
  }

  @Test
  void aNewColourIsDrawnAndTheOldAppearanceGoes() throws IOException {
    Answer answer = change(ink(), "'color':'#00ff00'");

    assertThat(Seen.of(answer).rgbAt(30, 80)).isEqualTo(0x00ff00);
    assertThat(numbers(answer, "C")).containsExactly(0, 1, 0);
    assertThat(answer.everything()).doesNotContain("0 0 1 rg");
  }

  @Test
  void aFillCanBeTakenAway() throws IOException {
    Answer answer = change(Seen.annotated("Square/Rect[10 10 50 30]/IC[1 0 0]"), "'fill':'none'");

    assertThat(Seen.of(answer).rgbAt(30, 80)).isEqualTo(0xffffff);
    assertThat(Seen.of(answer).ink()).containsExactly(10, 70, 50, 90);
  }

  @Test
  void aPictureFadesAndComesBack() throws IOException {
    Answer faded =
        change(withForeignLook("Stamp/Rect[10 10 50 30]/AP<</N 900 0 R>>"), "'opacity':0.2");
    Answer back =
        Run.tool(
            "annotate",
            "{'edits':[{'type':'change-annotation','page':1,'id':1,'opacity':1}]}",
            faded.bytes);

    assertThat(Seen.of(faded).rgbAt(30, 80)).isEqualTo(0xccccff);
    assertThat(Seen.of(back).rgbAt(30, 80)).isEqualTo(0x0000ff);
  }

  @Test
  void rewordedFreeTextKeepsItsStyleAndNoCopyOfItsOldWords() throws IOException {
    Pdf pdf =
        Seen.annotated(
            "FreeText/Rect[10 10 190 90]/DA(/Helv 9 Tf 0 g)/Contents(stale)/AP<</N 900 0 R>>"
                + "/RC(<body style=\"font-size:20pt;font-weight:bold\"><p style=\"color:#FF0000\">stale</p></body>)")
            .stream(900, "/BBox[0 0 180 80]", "BT (stale) Tj ET");

    Answer answer = change(pdf, "'text':'fresh'");

    assertThat(answer.everything()).doesNotContain("stale");
    assertThat(answer.textAt(FIRST + "DA")).contains("1 0 0 rg /HeBo 20 Tf");
    assertThat(Run.tool("flatten", "{}", answer.bytes).pages().getFirst()).isEqualTo("fresh");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/DA(0 g /Cour 9 Tf)/DS(font: Helv 22.0pt; color:#FF0000)",
        "/DA(//Helvetica 12 Tf 0 g)"
      })
  void resizedFreeTextKeepsItsLookWhereItsMakerLeftAWrongDefault(String style) throws IOException {
    Pdf pdf =
        Seen.annotated("FreeText/Rect[10 10 90 50]/Contents(a)/AP<</N 900 0 R>>" + style).stream(
            900,
            "/BBox[0 0 80 40]",
            "/Cs1 cs 1 0 0 sc BT 22 0 0 22 2 9 Tm /TT1 1 Tf [(a)] TJ ET 0 g");

    Answer answer = change(pdf, "'box':{'x':10,'y':10,'width':150,'height':40}");

    assertThat(answer.textAt(FIRST + "DA")).endsWith("1 0 0 rg /Helv 22 Tf");
  }

  @Test
  void aNoteOnATurnedPageMovesToWhereItIsSeenAndTakesItsPopup() throws IOException {
    Answer answer =
        change(thread().page(1, "/Rotate 90"), "'box':{'x':60,'y':40,'width':20,'height':20}");

    assertThat(numbers(answer, "Rect")).containsExactly(60, 20, 80, 40);
    assertThat(numbers(answer, "Popup/Rect")).containsExactly(90, -20, 190, 40);
  }

  @Test
  void aLinkGetsAnotherTarget() throws IOException {
    Answer answer =
        change(Seen.annotated("Link/Rect[0 0 9 9]/Dest[12 0 R/Fit]"), "'url':'example.org'");

    assertThat(answer.textAt(FIRST + "A/URI")).isEqualTo("https://example.org");
    assertThat(answer.at(FIRST + "Dest")).isNull();
  }

  @Test
  void deletingTakesPopupRepliesAndTagAndLaterIdsStillMeanTheInput() throws IOException {
    Pdf pdf =
        thread()
            .catalog("/StructTreeRoot 900 0 R")
            .object(900, "<</Type/StructTreeRoot/K[901 0 R]/ParentTree<</Nums[0 901 0 R]>>>>")
            .object(
                901,
                "<</S/Annot/P 900 0 R/Pg 11 0 R/Alt(tag secret)/K<</Type/OBJR/Obj 1001 0 R>>>>");

    Answer answer =
        Run.tool(
            "annotate",
            "{'edits':[{'type':'delete-annotation','page':1,'id':1},{'type':'change-annotation','page':1,'id':4,'toPage':1}]}",
            pdf);

    assertThat(answer.sizeAt("Pages/Kids/0/Annots")).isOne();
    assertThat(answer.links()).containsExactly("1>1");
    assertThat(answer.everything()).doesNotContain("secret");
  }

  @Test
  void listsWithoutPopupsAndWithRepliesInTheirThread() {
    JsonValue listed =
        Run.tool("annotate", "{'list':1}", thread())
            .json()
            .get("pages")
            .asArray()
            .get(0)
            .asObject()
            .get("annotations");

    assertThat(listed.toString().replace('"', '\''))
        .isEqualTo(
            "[{'id':1,'type':'note','subtype':'Text','x':10,'y':60,'width':20,'height':20,'text':'first secret','author':'Ann','opacity':1,"
                + "'replies':[{'id':3,'text':'second secret'}]},"
                + "{'id':4,'type':'link','subtype':'Link','x':100,'y':0,'width':50,'height':20,'toPage':2}]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'id':9|edits[0].id|has 4 annotations",
        "'id':2|edits[0].id|pop-up",
        "'id':1,'lineWidth':3|edits[0].lineWidth|cannot be changed",
        "'id':4,'url':'a.b','toPage':1|edits[0]|either"
      })
  void refusesByName(String members, String param, String cause) {
    ToolException refusal =
        Run.refusal(
            "annotate",
            "{'edits':[{'type':'change-annotation','page':1," + members + "}]}",
            thread().bytes());

    assertThat(refusal.param()).isEqualTo(param);
    assertThat(refusal).hasMessageContaining(cause);
  }

  private static Answer change(Pdf pdf, String members) {
    return Run.tool(
        "annotate",
        "{'edits':[{'type':'change-annotation','page':1,'id':1," + members + "}]}",
        pdf);
  }

  private static float[] numbers(Answer answer, String key) throws IOException {
    return ((COSArray) answer.at(FIRST + key)).toFloatArray();
  }
}
