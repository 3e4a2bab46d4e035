package io.pdfworks.engine.tools.stamps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.stamp.Alignment;
import io.pdfworks.engine.stamp.Position;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class WatermarkTest {
  private static final String SOLID = "'opacity':1," + Ink.RED;

  /** Its left half is red. */
  private static Pdf halfRed() {
    return Ink.emptyPages(1).content(1, "1 0 0 rg 0 0 100 100 re f");
  }

  @Test
  void textFitsEachSizeOfPage() throws IOException {
    Pdf pdf = Ink.emptyPages(2).page(2, "/MediaBox[0 0 400 300]");
    Answer answer =
        Run.tool("watermark", "{'text':'WATERMARK','rotation':0,'margin':20," + SOLID + "}", pdf);

    assertThat(Ink.on(answer, 1).width()).isBetween(155.0, 161.0);
    assertThat(Ink.on(answer, 2).width()).isBetween(350.0, 361.0);
    assertThat(answer.warnings()).isEmpty();
  }

  @Test
  void aTurnedWatermarkStaysWithinTheMarginsAtAnyPosition() throws IOException {
    Random random = new Random(7);
    for (Position position : Position.values()) {
      String options =
          "{'text':'TWO\\nLONGER LINES','margin':10,'position':'"
              + position
              + "','rotation':"
              + random.nextInt(-360, 360)
              + ",'fontSize':"
              + random.nextInt(8, 90)
              + ","
              + SOLID
              + "}";
      Ink ink =
          Ink.on(
              Run.tool(
                  "watermark",
                  options,
                  Ink.emptyPages(1).page(1, "/Rotate " + 90 * random.nextInt(4))),
              1);
      boolean atAnEdge = position.across() != Alignment.CENTER && position.up() != Alignment.CENTER;

      assertThat(ink.pixels()).as(options).isPositive();
      assertThat(ink.clearance()).as(options).isGreaterThanOrEqualTo(atAnEdge ? 10 : 0.5);
    }
  }

  @Test
  void rotationIsCounterClockwise() throws IOException {
    Ink ink =
        Ink.on(
            Run.tool("watermark", "{'opacity':1,'rotation':90}", Ink.emptyPages(1), halfRed()), 1);

    assertThat(List.of(ink.left(), ink.top(), ink.right(), ink.bottom()))
        .containsExactly(75.0, 50.0, 125.0, 100.0);
  }

  @Test
  void tilesReachEveryEdge() throws IOException {
    Ink ink =
        Ink.on(
            Run.tool(
                "watermark",
                "{'text':'COPY','tile':true,'fontSize':8," + SOLID + "}",
                Ink.emptyPages(1)),
            1);

    assertThat(ink.width()).isGreaterThan(195);
    assertThat(ink.height()).isGreaterThan(95);
  }

  @Test
  void tinyTilesOnAPosterAreFew() throws IOException {
    Pdf poster = Ink.emptyPages(1).page(1, "/MediaBox[0 0 14400 14400]");

    assertThat(
            Run.tool("watermark", "{'text':'.','tile':true,'fontSize':1}", poster)
                .everything()
                .split("BT", -1))
        .hasSizeBetween(100, 4000);
  }

  @Test
  void behindPutsItUnderTheContent() throws IOException {
    Pdf covered = Ink.emptyPages(1).content(1, "1 g 0 0 100 100 re f");

    assertThat(
            Ink.on(
                    Run.tool(
                        "watermark",
                        "{'text':'WIDE','rotation':0,'behind':true," + SOLID + "}",
                        covered),
                    1)
                .left())
        .isGreaterThanOrEqualTo(100);
    assertThat(
            Ink.on(Run.tool("watermark", "{'text':'WIDE','rotation':0," + SOLID + "}", covered), 1)
                .left())
        .isLessThan(70);
  }

  @Test
  void aWatermarkFadesAsAWhole() throws IOException {
    Pdf twice =
        Ink.emptyPages(1)
            .content(1, "/Solid gs 0 0 200 100 re f 0 0 200 100 re f")
            .page(1, "/Resources<</ExtGState<</Solid<</ca 1>>>>>>");
    Answer answer = Run.tool("watermark", "{'opacity':0.25}", Ink.emptyPages(1), twice);

    assertThat(Ink.picture(answer, 1).getRGB(200, 100) & 0xff).isBetween(188, 194);
  }

  @Test
  void aPdfIsDrawnAsItIsDisplayed() throws IOException {
    // Cropped to 100 by 50 and turned, it stands upright with red above.
    Pdf artwork = halfRed().page(1, "/CropBox[50 20 150 70]/Rotate 90");
    Ink ink =
        Ink.on(Run.tool("watermark", "{'opacity':1,'scale':0.125}", Ink.emptyPages(1), artwork), 1);

    assertThat(List.of(ink.left(), ink.top(), ink.right(), ink.bottom()))
        .containsExactly(87.5, 25.0, 112.5, 50.0);
  }

  @Test
  void aLetterheadCoversItsPage() throws IOException {
    Answer answer = Run.tool("watermark", "{'opacity':1,'scale':1}", Ink.emptyPages(1), halfRed());

    assertThat(Ink.on(answer, 1).pixels()).isEqualTo(200 * 200);
    assertThat(answer.warnings()).isEmpty();
  }

  @Test
  void aLayerThatTheArtworkHidesStaysHidden() throws IOException {
    Pdf artwork =
        halfRed()
            .content(1, "1 0 0 rg 0 0 100 100 re f /OC/Off BDC 100 0 100 100 re f EMC")
            .object(1000, "<</Type/OCG/Name(Off)>>")
            .catalog("/OCProperties<</OCGs[1000 0 R]/D<</OFF[1000 0 R]>>>>")
            .page(1, "/Resources<</Properties<</Off 1000 0 R>>>>");

    assertThat(
            Ink.on(Run.tool("watermark", "{'opacity':1,'scale':1}", Ink.emptyPages(1), artwork), 1)
                .right())
        .isEqualTo(100);
  }

  @Test
  void theArtworksOtherPagesStayBehind() throws IOException {
    Pdf artwork =
        Pdf.of("B", 2).content(2, "/Secret Do").stream(
                1000, "/Subtype/Form/BBox[0 0 9 9]", "% only on page two")
            .add(2, "/Resources<</Font<</F1 3 0 R>>/XObject<</Secret 1000 0 R>>>>");

    assertThat(Run.tool("watermark", "{}", Ink.emptyPages(1), artwork).everything())
        .contains("(B1)")
        .doesNotContain("only on page two");
  }

  @Test
  void theArtworksCommentsAreWarnedOf() {
    Pdf artwork = halfRed().page(1, "/Annots[<</Subtype/Stamp/Rect[0 0 9 9]/AP<<>>>>]");

    assertThat(Run.tool("watermark", "{}", Ink.emptyPages(1), artwork).warnings())
        .containsExactly("annotations_dropped");
  }

  @Test
  void aPictureKeepsItsShapeAndItsTransparency() throws IOException {
    BufferedImage logo = new BufferedImage(40, 20, BufferedImage.TYPE_INT_ARGB);
    IntStream.range(0, 400).forEach(i -> logo.setRGB(i % 20, i / 20, 0xffff0000));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(logo, "png", png);
    Answer answer =
        Run.tool("watermark", "{'opacity':1}", Ink.emptyPages(1).bytes(), png.toByteArray());

    assertThat(Ink.on(answer, 1).width()).isCloseTo(50, within(2.0));
    assertThat(Ink.on(answer, 1).height()).isCloseTo(50, within(1.0));
    assertThat(Ink.picture(answer, 1).getRGB(260, 100)).isEqualTo(0xffffffff);
  }

  @Test
  void textAndAFileTogetherAreRefused() {
    assertThat(Run.refusal("watermark", "{'text':'x'}", halfRed().bytes(), halfRed().bytes()))
        .hasMessageContaining("both");
  }
}
