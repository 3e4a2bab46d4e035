package io.pdfworks.engine.edit.annotations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewAnnotationsTest {
  private static final String FIRST = "Pages/Kids/0/Annots/0/";
  private static final String BOX = "'x':60,'y':30,'width':40,'height':30";

  /** Where that box is displayed on a page that is cropped to 20 10 180 90. */
  private static final Map<Integer, double[]> DISPLAYED =
      Map.of(
          0, new double[] {40, 30, 80, 60},
          90, new double[] {20, 40, 50, 80},
          180, new double[] {80, 20, 120, 50},
          270, new double[] {30, 80, 60, 120});

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'type':'highlight','boxes':[{" + BOX + "}]",
        "'type':'free-text','text':'a','borderColor':'#000000'," + BOX,
        "'type':'stamp','text':'PAID'," + BOX,
        "'type':'rectangle'," + BOX,
        "'type':'ellipse','opacity':0.5," + BOX,
        "'type':'ink','lineWidth':1,'paths':[[60,30,80,60],[100,40]]",
        "'type':'line','lineWidth':1,'points':[60,30,100,60]",
        "'type':'arrow','lineWidth':1,'points':[60,30,100,60]"
      })
  void liesWhereItWasPutOnTurnedAndCroppedPagesAndStaysThereWhenFlattened(String edit)
      throws IOException {
    for (int rotation : DISPLAYED.keySet()) {
      Pdf pdf = Seen.annotated().page(1, "/CropBox[20 10 180 90]/Rotate " + rotation);
      for (String more : List.of("", ",'flatten':true", ",'preview':1")) {
        Answer answer =
            Run.tool("annotate", "{'edits':[{'page':1," + edit + "}]" + more + "}", pdf);

        assertThat(Seen.of(answer).ink())
            .as(rotation + more)
            .containsExactly(DISPLAYED.get(rotation), within(1.01));
        assertThat(answer.at(FIRST + "AP/N") == null).isEqualTo(more.contains("flatten"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"0,40,80,58", "90,20,50,77", "180,80,120,48", "270,30,60,117"})
  void underlineIsAtTheBottomAsDisplayed(int rotation, int left, int right, int y)
      throws IOException {
    Pdf pdf = Seen.annotated().page(1, "/CropBox[20 10 180 90]/Rotate " + rotation);

    Answer answer = annotate(pdf, "'type':'underline','boxes':[{" + BOX + "}]");

    assertThat(Seen.of(answer).ink())
        .containsExactly(new double[] {left, y - 1, right, y + 1}, within(1.01));
  }

  @ParameterizedTest
  @CsvSource({"0,40,30", "90,30,40", "180,100,30", "270,30,100"})
  void noteHangsWhereItWasPut(int rotation, int left, int top) throws IOException {
    Pdf pdf = Seen.annotated().page(1, "/CropBox[20 10 180 90]/Rotate " + rotation);
    String note = "{'page':1,'type':'note','text':'a','x':60,'y':40,'width':20,'height':20}";
    for (String more : List.of("", ",'flatten':true", ",'preview':1")) {
      Seen seen = Seen.of(Run.tool("annotate", "{'edits':[" + note + "]" + more + "}", pdf));

      assertThat(seen.ink())
          .containsExactly(new double[] {left, top, left + 20, top + 20}, within(1.01));
      assertThat(seen.rgbAt(left + 17, top + 2)).as("the bubble").isEqualTo(0xffe600);
      assertThat(seen.rgbAt(left + 17, top + 18)).as("beside its tail").isEqualTo(0xffffff);
    }
  }

  @Test
  void quadsGiveTheUpperEdgeFirstAndFollowTheText() throws IOException {
    String strike = "'type':'strike','boxes':[{" + BOX + "}]";

    assertThat(numbers(annotate(Seen.annotated(), strike), "QuadPoints"))
        .containsExactly(60, 60, 100, 60, 60, 30, 100, 30);
    assertThat(numbers(annotate(Seen.annotated(), strike + ",'direction':90"), "QuadPoints"))
        .containsExactly(60, 30, 60, 60, 100, 30, 100, 60);
  }

  @Test
  void highlightLeavesBlackBlack() throws IOException {
    Pdf pdf = Seen.annotated().content(1, "60 30 20 30 re f");

    Seen seen =
        Seen.of(annotate(pdf, "'type':'highlight','color':'#ffff00','boxes':[{" + BOX + "}]"));

    assertThat(List.of(seen.rgbAt(70, 50), seen.rgbAt(90, 50))).containsExactly(0, 0xffff00);
  }

  @Test
  void noteHasWhatReadersNeedToEditIt() throws IOException {
    Answer answer =
        annotate(Seen.annotated(), "'type':'note','text':'Größe 大','author':'Zoë'," + BOX);

    assertThat(answer.textAt(FIRST + "Contents")).isEqualTo("Größe 大");
    assertThat(answer.textAt(FIRST + "T")).isEqualTo("Zoë");
    assertThat(answer.textAt(FIRST + "F")).isEqualTo("28");
    assertThat(answer.textAt(FIRST + "M"))
        .startsWith("D:20231114221320")
        .isEqualTo(answer.textAt(FIRST + "CreationDate"));
    assertThat(answer.at(FIRST + "Popup")).isSameAs(answer.at("Pages/Kids/0/Annots/1"));
    assertThat(answer.at(FIRST + "Popup/Parent")).isSameAs(answer.at("Pages/Kids/0/Annots/0"));
  }

  @Test
  void namesDifferEvenFromThoseOfARunAtTheSameTime() throws IOException {
    String edits = "{'edits':[{'page':1,'type':'rectangle'," + BOX + "}]}";
    Answer once = Run.tool("annotate", edits, Seen.annotated());

    Answer twice = Run.tool("annotate", edits, once.bytes);

    assertThat(twice.textAt(FIRST + "NM")).isNotEqualTo(twice.textAt("Pages/Kids/0/Annots/1/NM"));
    assertThat(Run.tool("annotate", edits, Seen.annotated()).bytes).isEqualTo(once.bytes);
  }

  @Test
  void freeTextGrowsDownwardsToShowAllItsWords() throws IOException {
    String edit = "'type':'free-text','text':'one two Иван four five'," + BOX;

    float[] rect = numbers(annotate(Seen.annotated(), edit), "Rect");
    Answer flat =
        Run.tool(
            "annotate", "{'flatten':true,'edits':[{'page':1," + edit + "}]}", Seen.annotated());

    assertThat(rect[1]).isLessThan(10);
    assertThat(rect[3]).isEqualTo(60);
    assertThat(flat.pages().getFirst()).isEqualTo("onetwoИванfourfive");
  }

  @Test
  void sizesAreInPointsWhateverThePagesUnit() throws IOException {
    Pdf pdf = Seen.annotated().page(1, "/UserUnit 4");

    assertThat(
            annotate(pdf, "'type':'free-text','text':'a','fontSize':20," + BOX)
                .textAt(FIRST + "DA"))
        .contains("/Helv 5 Tf");
    assertThat(annotate(pdf, "'type':'ellipse','lineWidth':8," + BOX).textAt(FIRST + "BS/W"))
        .isEqualTo("2");
  }

  @Test
  void pictureStampStandsUprightOnATurnedPage() throws IOException {
    BufferedImage redOverBlue = new BufferedImage(1, 2, BufferedImage.TYPE_INT_RGB);
    redOverBlue.setRGB(0, 0, 0xff0000);
    redOverBlue.setRGB(0, 1, 0x0000ff);
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(redOverBlue, "png", png);
    String url = "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());

    Seen seen =
        Seen.of(
            annotate(
                Seen.annotated().page(1, "/Rotate 90"),
                "'type':'stamp','image':'" + url + "'," + BOX));

    assertThat(List.of(seen.rgbAt(45, 62), seen.rgbAt(45, 98))).containsExactly(0xff0000, 0x0000ff);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          example.com|https://example.com
          ' www.example.com/a b?q=é '|https://www.example.com/a%20b?q=%C3%A9
          HTTP://example.com/a%20b#c|http://example.com/a%20b#c
          <https://example.com/>|https://example.com/
          example.com:8080/x|https://example.com:8080/x
          example.com/@name|https://example.com/@name
          name@example.com|mailto:name@example.com
          +49 30 1234|tel:+49301234
          tel:112|tel:112
          """)
  void linkTakesAnAddressAsPeopleTypeIt(String typed, String uri) throws IOException {
    Answer answer = annotate(Seen.annotated(), "'type':'link','url':'" + typed + "'," + BOX);

    assertThat(answer.textAt(FIRST + "A/URI")).isEqualTo(uri);
  }

  @Test
  void linkLeadsToAPageAndShowsNothing() throws IOException {
    Answer answer = annotate(Seen.annotated(), "'type':'link','toPage':2," + BOX);

    assertThat(answer.links()).containsExactly("1>2");
    assertThat(Seen.of(answer).ink()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "'type':'link','url':'JavaScript:alert(1)'," + BOX + "|edits[0].url|not safe",
        "'type':'link','url':'file:///a.txt'," + BOX + "|edits[0].url|not safe",
        "'type':'link','url':'java\\tscript:a.b()'," + BOX + "|edits[0].url|not an address",
        "'type':'link','url':'see here'," + BOX + "|edits[0].url|not an address",
        "'type':'link','toPage':3," + BOX + "|edits[0].toPage|2 pages",
        "'type':'link'," + BOX + "|edits[0]|either",
        "'type':'stamp'," + BOX + "|edits[0]|either",
        "'type':'stamp','text':' '," + BOX + "|edits[0].text|empty",
        "'type':'highlight','boxes':[]|edits[0].boxes|empty",
        "'type':'ink','paths':[[1,2,3]]|edits[0].paths[0]|without its y",
        "'type':'arrow','points':[1,2,1,2]|edits[0].points|two different points",
        "'type':'line','points':[900,900,950,950]|edits[0]|outside page 1",
        "'type':'ellipse','lineWidth':0," + BOX + "|edits[0].lineWidth|nothing would show"
      })
  void refusesByName(String edit, String param, String cause) {
    ToolException refusal =
        Run.refusal("annotate", "{'edits':[{'page':1," + edit + "}]}", Seen.annotated().bytes());

    assertThat(refusal.param()).isEqualTo(param);
    assertThat(refusal).hasMessageContaining(cause);
  }

  @Test
  void isTaggedInATaggedFile() throws IOException {
    Pdf pdf =
        Seen.annotated()
            .catalog("/StructTreeRoot 900 0 R")
            .object(900, "<</Type/StructTreeRoot/K 901 0 R/ParentTree<</Nums[4[902 0 R]]>>>>")
            .object(901, "<</S/Document/P 900 0 R/K 902 0 R>>")
            .object(902, "<</S/P/P 901 0 R/Pg 11 0 R/K 0>>")
            .page(1, "/StructParents 4");

    Answer answer = annotate(pdf, "'type':'rectangle'," + BOX);

    String tag = "StructTreeRoot/ParentTree/Nums/3/";
    assertThat(answer.textAt(FIRST + "StructParent"))
        .isEqualTo(answer.textAt("StructTreeRoot/ParentTree/Nums/2"));
    assertThat(answer.textAt(tag + "S")).isEqualTo("Annot");
    assertThat(answer.at(tag + "K/Obj")).isSameAs(answer.at("Pages/Kids/0/Annots/0"));
    assertThat(answer.at(tag + "P/K/1/K")).isSameAs(answer.at(tag + "K"));
  }

  @ParameterizedTest
  @CsvSource({
    "2,3,highlight,true",
    "1,3,highlight,false",
    "1,3,underline,true",
    "2,4,underline,false"
  })
  void keepsAClaimToPdfAOnlyWhereItStillHolds(int part, int inks, String type, boolean isKept)
      throws IOException {
    Pdf pdf =
        Seen.annotated()
            .catalog("/Metadata 900 0 R/OutputIntents[<</S/GTS_PDFA1/DestOutputProfile 901 0 R>>]")
            .stream(901, "/N " + inks, "")
            .stream(
                900,
                "/Type/Metadata/Subtype/XML",
                "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                    + "<rdf:Description xmlns:pdfaid='http://www.aiim.org/pdfa/ns/id/'><pdfaid:part>"
                    + part
                    + "</pdfaid:part><pdfaid:conformance>B</pdfaid:conformance></rdf:Description></rdf:RDF></x:xmpmeta>");

    Answer answer = annotate(pdf, "'type':'" + type + "','boxes':[{" + BOX + "}]");

    assertThat(answer.everything().contains("pdfaid:part")).isEqualTo(isKept);
    assertThat(answer.warnings()).isEqualTo(isKept ? List.of() : List.of("conformance_dropped"));
  }

  private static Answer annotate(Pdf pdf, String edit) {
    return Run.tool("annotate", "{'edits':[{'page':1," + edit + "}]}", pdf);
  }

  private static float[] numbers(Answer answer, String key) throws IOException {
    return ((COSArray) answer.at(FIRST + key)).toFloatArray();
  }

  @Test
  void freeTextThatGrowsOffThePageIsWarnedOf() {
    String options =
        "{'edits':[{'type':'free-text','page':1,'x':9,'y':30,'width':80,'height':20,'text':'%s'}]}";

    assertThat(Run.tool("annotate", options.formatted("word ".repeat(4)), Pdf.of("", 1)).warnings())
        .isEmpty();
    assertThat(
            Run.tool("annotate", options.formatted("word ".repeat(40)), Pdf.of("", 1)).warnings())
        .containsExactly("content_hidden");
  }
}
