package io.pdfworks.engine.layout;

import static io.pdfworks.engine.layout.Look.assertNumbers;
import static io.pdfworks.engine.layout.Look.number;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.PDPage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovedStructureTest {
  /** Page 4 goes to the right half of the second sheet: x, y goes to 100 + x / 2, 25 + y / 2. */
  private static final String HALVED = "{'margin': 0, 'gap': 0}";

  private static final String DOUBLED = "{'width': 400, 'height': 200}";

  /** Such as {@code "2 XYZ 110 65 null"}, which starts with the page. */
  private static String destination(Answer answer, String path) throws IOException {
    COSArray place = (COSArray) answer.at(path);
    int page = answer.document().getPages().indexOf(new PDPage((COSDictionary) place.getObject(0)));
    StringBuilder text = new StringBuilder((page + 1) + " " + place.getName(1));
    for (int at = 2; at < place.size(); at++) {
      text.append(' ')
          .append(place.getObject(at) instanceof COSNumber number ? number.intValue() : null);
    }
    return text.toString();
  }

  private static Pdf tagged() {
    return Pdf.of("a", 3)
        .catalog("/MarkInfo<</Marked true>>/StructTreeRoot 1000 0 R")
        .object(
            1000,
            "<</Type/StructTreeRoot/K 1001 0 R/ParentTree<</Nums[4[1002 0 R] 7[1003 0 R 1003 0 R] 9 1003 0 R]>>>>")
        .object(1001, "<</S/Sect/P 1000 0 R/K[1002 0 R 1003 0 R]>>")
        .object(1002, "<</S/P/P 1001 0 R/Pg 11 0 R/K 0/ActualText(first)>>")
        .object(
            1003,
            "<</S/Figure/P 1001 0 R/Pg 12 0 R/A<</O/Layout/BBox[0 0 20 10]>>/K[0<</Type/MCR/MCID 1>><</Type/OBJR/Pg 12 0 R/Obj 1004 0 R>>]>>")
        .object(1004, "<</Subtype/Link/Rect[0 0 9 9]/StructParent 9>>")
        .page(1, "/StructParents 4")
        .page(2, "/StructParents 7/Annots[1004 0 R]");
  }

  @ParameterizedTest
  @CsvSource({
    "0, /XYZ 20 80 2, 2 XYZ 110 65 2, 4 XYZ 40 160 2",
    "0, /XYZ null null null, 2 XYZ 100 75 null, 4 XYZ null null null",
    "0, /XYZ -900 900 0, 2 XYZ 100 75 0, 4 XYZ -1800 1800 0",
    "0, /FitH 80, 2 XYZ 100 65 null, 4 FitH 160",
    "0, /FitV 20, 2 XYZ 110 75 null, 4 FitV 40",
    "0, /FitR 20 10 40 30, 2 FitR 110 30 120 40, 4 FitR 40 20 80 60",
    "0, /Fit, 2 FitR 100 25 200 75, 4 Fit",
    "180, /FitH 80, 2 XYZ 100 35 null, 4 FitH 160"
  })
  void everyKindOfViewLeadsToItsSpot(int degrees, String view, String onSheet, String resized)
      throws IOException {
    Pdf pdf =
        Pdf.of("a", 4)
            .page(4, "/Rotate " + degrees)
            .bookmarks(List.of("/Title(t)/Dest[14 0 R" + view + "]"));

    assertThat(destination(Run.tool("n-up", HALVED, pdf), "Outlines/First/Dest"))
        .isEqualTo(onSheet);
    assertThat(destination(Run.tool("resize", DOUBLED, pdf), "Outlines/First/Dest"))
        .isEqualTo(resized);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[14 0 R/XYZ 20 80 0]", "[3/XYZ 20 80 0]", "1000 0 R"})
  void aDestinationIsMovedOnceWhereverItStands(String place) throws IOException {
    Pdf pdf =
        Pdf.of("a", 4)
            .object(1000, "[14 0 R/XYZ 20 80 0]")
            .catalog(
                "/OpenAction %1$s/Dests<</old %1$s>>/Names<</Dests<</Names[(a) %1$s (b)<</D %1$s>>]>>>>"
                    .formatted(place))
            .page(
                1,
                "/Annots[<</Subtype/Link/Rect[0 0 9 9]/Dest %1$s>><</Subtype/Link/Rect[0 0 9 9]/A<</S/GoTo/D %1$s>>>><</Subtype/Link/Rect[0 0 9 9]/Dest(b)>>]"
                    .formatted(place));
    Answer sheets = Run.tool("n-up", HALVED, pdf);

    for (String path :
        List.of(
            "OpenAction",
            "Dests/old",
            "Names/Dests/Names/1",
            "Pages/Kids/0/Annots/0/Dest",
            "Pages/Kids/0/Annots/1/A/D")) {
      assertThat(destination(sheets, path)).as(path).isEqualTo("2 XYZ 110 65 0");
    }
    assertThat(sheets.links()).containsExactly("1>2", "1>2", "1>2");
  }

  @Test
  void aLinkIntoAnotherFileIsLeftAlone() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1)
            .page(
                1, "/Annots[<</Subtype/Link/Rect[0 0 9 9]/A<</S/GoToR/F(b.pdf)/D[0/FitH 80]>>>>]");

    assertNumbers(Run.tool("n-up", HALVED, pdf), "Pages/Kids/0/Annots/0/A/D", 0, 0, 80);
  }

  @Test
  void aFileThatOpenedOnAWholePageOpensOnAWholeSheet() throws IOException {
    Pdf pdf = Pdf.of("a", 4).catalog("/OpenAction<</S/GoTo/D[14 0 R/Fit]>>");

    assertThat(destination(Run.tool("n-up", HALVED, pdf), "OpenAction/D")).isEqualTo("2 Fit");
  }

  @Test
  void beadsFollowTheirPages() throws IOException {
    Pdf pdf =
        Pdf.of("a", 2)
            .catalog("/Threads[1000 0 R]")
            .object(1000, "<</F 1001 0 R>>")
            .object(1001, "<</T 1000 0 R/N 1002 0 R/V 1002 0 R/P 11 0 R/R[0 0 20 10]>>")
            .object(1002, "<</N 1001 0 R/V 1001 0 R/P 12 0 R/R[0 0 20 10]>>")
            .page(1, "/B[1001 0 R]")
            .page(2, "/B[1002 0 R]");
    Answer sheet = Run.tool("n-up", HALVED, pdf);

    assertNumbers(sheet, "Pages/Kids/0/B/1/R", 100, 25, 110, 30);
    assertThat(sheet.at("Threads/0/F/N/P")).isSameAs(sheet.at("Pages/Kids/0"));
    assertNumbers(Run.tool("resize", DOUBLED, pdf), "Threads/0/F/R", 0, 0, 40, 20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"all", "1-2"})
  void tagsLeadToTheFormOfTheirPageAndBack(String pages) throws IOException {
    Answer sheets = Run.tool("n-up", "{'margin': 0, 'gap': 0, 'pages': '" + pages + "'}", tagged());
    String figure = "StructTreeRoot/K/0/K/1";
    String form = "Pages/Kids/0/Resources/XObject/Page2";

    for (int kid = 0; kid < 2; kid++) {
      assertThat(sheets.at(figure + "/K/" + kid + "/Stm")).isNotNull().isSameAs(sheets.at(form));
      assertThat(sheets.textAt(figure + "/K/" + kid + "/MCID")).isEqualTo(Integer.toString(kid));
    }
    int key = Integer.parseInt(sheets.textAt(form + "/StructParents"));
    assertThat(sheets.at("StructTreeRoot/ParentTree/Nums/" + (2 * key + 1) + "/0"))
        .isSameAs(sheets.at(figure));
    assertThat(sheets.at(figure + "/K/2/Pg")).isSameAs(sheets.at("Pages/Kids/0"));
    assertThat(sheets.at(figure + "/K/2/Obj")).isSameAs(sheets.at("Pages/Kids/0/Annots/0"));
    assertNumbers(sheets, figure + "/A/BBox", 100, 25, 110, 30);
    assertThat(sheets.catalog().getMarkInfo().isMarked()).isTrue();
    assertThat(sheets.warnings()).isEmpty();
  }

  @Test
  void aResizedPageKeepsItsTagsAsTheyWere() throws IOException {
    Answer resized = Run.tool("resize", DOUBLED, tagged());

    assertThat(resized.textAt("StructTreeRoot/K/0/K/0/K")).isEqualTo("0");
    assertThat(resized.at("StructTreeRoot/K/0/K/0/Pg")).isSameAs(resized.at("Pages/Kids/0"));
    assertThat(resized.textAt("Pages/Kids/0/StructParents"))
        .isEqualTo(resized.textAt("StructTreeRoot/ParentTree/Nums/0"));
    assertNumbers(resized, "StructTreeRoot/K/0/K/1/A/BBox", 0, 0, 40, 20);
  }
}
