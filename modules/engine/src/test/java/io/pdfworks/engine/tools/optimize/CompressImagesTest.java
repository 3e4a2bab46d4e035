package io.pdfworks.engine.tools.optimize;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompressImagesTest {
  private static final String PHOTO = Pages.photograph(600);

  @ParameterizedTest
  @CsvSource({"balanced, 150", "strong, 96"})
  void aPhotographIsResampledForTheSizeAtWhichItIsDrawn(String level, int pixels)
      throws IOException {
    Pdf pdf = Pages.withImage(Pages.rgb(600), PHOTO, Pages.drawn(72));

    Answer answer = Run.tool("compress", "{'level': '" + level + "'}", pdf);

    assertThat(Pages.imageOf(answer).getInt("Width")).isEqualTo(pixels);
    assertThat(Pages.imageOf(answer).getFilters()).isEqualTo(COSName.DCT_DECODE);
    assertThat(Pages.difference(pdf.bytes(), answer.bytes)).isLessThan(1);
  }

  @Test
  void itsLargestUseCountsThroughFormsPatternsAndAnnotations() throws IOException {
    String form = "/Subtype/Form/BBox[0 0 100 100]/Resources<</XObject<</Im 1000 0 R>>>>";
    Map<String, Pdf> uses = new LinkedHashMap<>();
    uses.put(
        "form",
        small("/X Do 2 0 0 2 0 0 cm /X Do").page(2, "/Resources<</XObject<</X 1001 0 R>>>>").stream(
            1001, form, Pages.drawn(72)));
    uses.put(
        "pattern",
        small("0.1 0 0 0.1 0 0 cm /Pattern cs /P scn 0 0 99 99 re f")
            .page(2, "/Resources<</Pattern<</P 1001 0 R>>>>")
            .stream(
                1001,
                form
                    + "/PatternType 1/PaintType 1/TilingType 1/XStep 99/YStep 99/Matrix[2 0 0 2 0 0]",
                Pages.drawn(72)));
    uses.put(
        "annotation",
        small("").page(2, "/Annots[<</Subtype/Stamp/Rect[0 0 200 200]/AP<</N 1001 0 R>>>>]").stream(
            1001, form, Pages.drawn(72)));
    uses.put("unit", small(Pages.drawn(72)).page(2, "/UserUnit 2"));

    for (Map.Entry<String, Pdf> use : uses.entrySet()) {
      assertThat(Pages.imageOf(Run.tool("compress", "", use.getValue())).getInt("Width"))
          .as(use.getKey())
          .isEqualTo(300);
    }
  }

  @Test
  void anImageThatUnreadableContentCouldDrawKeepsItsResolution() throws IOException {
    Pdf pdf = small("").stream(502, "/Filter/Unheard", "???");

    assertThat(Pages.imageOf(Run.tool("compress", "", pdf)).getInt("Width")).isEqualTo(600);
  }

  @Test
  void aScreenshotKeepsEveryPixel() throws IOException {
    Pdf pdf = Pages.withImage(Pages.rgb(500), Pages.screenshot(500), Pages.drawn(144));

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(Pages.imageOf(answer).getInt("Width")).isEqualTo(500);
    assertThat(answer.textAt("Pages/Kids/0/Resources/XObject/Im/ColorSpace/0"))
        .isEqualTo("Indexed");
    assertThat(Pages.difference(pdf.bytes(), answer.bytes)).isLessThan(0.5);
  }

  @Test
  void losslessChangesNoSample() throws IOException {
    Pdf pdf = Pages.withImage(Pages.rgb(600), PHOTO, Pages.drawn(72));

    Answer answer = Run.tool("compress", "{'level': 'lossless'}", pdf);

    assertThat(answer.warnings()).isEmpty();
    assertThat(Pdf.deflated(Pages.imageOf(answer).createInputStream().readAllBytes()))
        .isEqualTo(PHOTO);
  }

  @Test
  void losslessShrinksAJpegWithoutChangingItsPixels() throws IOException {
    BufferedImage picture = new BufferedImage(300, 300, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 90_000)
        .forEach(at -> picture.setRGB(at % 300, at / 300, at % 300 * 200 + at / 300));
    ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
    ImageIO.write(picture, "jpeg", jpeg);
    Pdf pdf =
        Pages.withImage(
            Pages.rgb(300).replace("Flate", "DCT"), jpeg.toString(ISO_8859_1), Pages.drawn(300));

    Answer answer = Run.tool("compress", "{'level': 'lossless'}", pdf);

    assertThat(Pages.imageOf(answer).getLength()).isLessThan(jpeg.size());
    assertThat(Pages.difference(pdf.bytes(), answer.bytes)).isZero();
  }

  @Test
  void aFineBlackAndWhiteScanStaysAtOneBitAndThreeHundredDpi() throws IOException {
    String scan =
        Pages.samples(
            300,
            2400,
            (x, y) -> y % 200 < 64 && (x / 4 * 7919 + y / 16 * 104729) % 7 < 3 ? 0 : 255);
    Pdf pdf = Pages.withImage(Pages.gray(2400, 2400, 1), scan, Pages.drawn(144));

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(Pages.imageOf(answer).getInt("Width")).isEqualTo(600);
    assertThat(Pages.imageOf(answer).getInt("BitsPerComponent")).isEqualTo(1);
    assertThat(Pages.difference(pdf.bytes(), answer.bytes)).isLessThan(8);
  }

  @Test
  void aScanWithADitheredPatchKeepsItsResolution() throws IOException {
    String scan =
        Pages.samples(
            300,
            2400,
            (x, y) ->
                x < 40 && y < 200
                    ? (y % 4 == 0 ? 0xee : 255)
                    : y % 200 < 64 && (x / 4 * 7919 + y / 16 * 104729) % 7 < 3 ? 0 : 255);

    Answer answer =
        Run.tool(
            "compress", "", Pages.withImage(Pages.gray(2400, 2400, 1), scan, Pages.drawn(144)));

    assertThat(Pages.imageOf(answer).getInt("Width")).isEqualTo(2400);
  }

  @Test
  void aStripOfAPhotographIsResampledToo() throws IOException {
    Pdf pdf = Pages.withImage(Pages.rgb(600) + "/Height 16", PHOTO, "72 0 0 1.92 0 0 cm /Im Do");

    COSStream strip = Pages.imageOf(Run.tool("compress", "", pdf));

    assertThat(List.of(strip.getInt("Width"), strip.getInt("Height"))).containsExactly(150, 4);
  }

  @Test
  void blackUnderTransparentPixelsDoesNotSeepIntoTheEdge() throws IOException {
    Random noise = new Random(1);
    Pdf pdf =
        Pages.withImage(
            Pages.rgb(600) + "/SMask 1001 0 R",
            Pages.samples(1800, 600, (x, _) -> x / 3 < 302 ? 240 + noise.nextInt(12) : 0),
            Pages.drawn(72))
            .stream(
                1001,
                "/Subtype/Image" + Pages.gray(600, 600, 8),
                Pages.samples(600, 600, (x, _) -> x < 302 ? 255 : 0));

    BufferedImage colors =
        ImageIO.read(Pages.imageOf(Run.tool("compress", "", pdf)).createRawInputStream());

    assertThat(colors.getRGB(75, 75) & 0xff).isGreaterThan(230);
  }

  @Test
  void whatStaysInColourIsAWarningEvenIfTheInputIsGivenBack() {
    byte[] inline =
        Run.tool(
                "compress",
                "",
                Pdf.of("p", 1)
                    .content(1, "BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI" + " ".repeat(3000)))
            .bytes;

    assertThat(Run.tool("compress", "{'grayscale': true, 'level': 'Strong'}", inline).warnings())
        .containsExactly("images_skipped", "already_optimal");
  }

  @Test
  void anImageWithAColourKeyKeepsItsSamples() throws IOException {
    Answer answer =
        Run.tool(
            "compress",
            "",
            Pages.withImage(Pages.rgb(600) + "/Mask[0 40 0 40 0 255]", PHOTO, Pages.drawn(72)));

    assertThat(Pdf.deflated(Pages.imageOf(answer).createInputStream().readAllBytes()))
        .isEqualTo(PHOTO);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/Width 600/Height 900",
        "/Width 90000/Height 90000",
        "/Filter/DCTDecode",
        "/Width -1"
      })
  void anImageThatCannotBeReadIsLeftAsItWas(String fault) throws IOException {
    Pdf pdf = Pages.withImage(Pages.rgb(600) + fault, PHOTO, Pages.drawn(72) + " ".repeat(2000));

    Answer answer = Run.tool("compress", "", pdf);

    assertThat(answer.warnings()).containsExactly("images_skipped");
    assertThat(Pages.imageOf(answer).createRawInputStream().readAllBytes())
        .isEqualTo(Pdf.bytes(PHOTO));
  }

  @Test
  void grayscaleTurnsImagesGray() throws IOException {
    Answer answer =
        Run.tool(
            "compress",
            "{'grayscale': true}",
            Pages.withImage(Pages.rgb(600), PHOTO, Pages.drawn(72)));

    assertThat(Pages.imageOf(answer).getItem("ColorSpace")).isEqualTo(COSName.DEVICEGRAY);
    assertThat(ImageIO.read(Pages.imageOf(answer).createRawInputStream()).getRaster().getNumBands())
        .isEqualTo(1);
  }

  @Test
  void aTargetGetsTheBestQualityThatFits() throws IOException {
    Pdf pdf = Pages.withImage(Pages.rgb(600), PHOTO, Pages.drawn(144));
    int balanced = Run.tool("compress", "", pdf).bytes.length;

    Answer exact = Run.tool("compress", "{'targetBytes': " + balanced + "}", pdf);
    Answer roomy = Run.tool("compress", "{'targetBytes': " + 20 * balanced + "}", pdf);
    Answer tight = Run.tool("compress", "{'targetBytes': " + (balanced - 1) + "}", pdf);

    assertThat(exact.bytes).hasSize(balanced);
    assertThat(roomy.bytes.length).isBetween(balanced + 1, 20 * balanced);
    assertThat(Pages.imageOf(tight).getInt("Width")).isEqualTo(260);
    assertThat(tight.warnings()).isEmpty();
  }

  @Test
  void aMissedTargetSaysHowCloseItCame() {
    Answer answer =
        Run.tool(
            "compress",
            "{'targetBytes': 100}",
            Pages.withImage(Pages.rgb(600), PHOTO, Pages.drawn(144)));

    assertThat(answer.warnings()).containsExactly("target_size_missed");
    assertThat(answer.result.warnings().get(0).message())
        .contains(String.format(Locale.ROOT, "%,d bytes over", answer.bytes.length - 100));
  }

  /** Page 1 draws the photograph an inch wide. */
  private static Pdf small(String secondPage) {
    return Pages.withImage(Pages.rgb(600), PHOTO, Pages.drawn(72), secondPage);
  }
}
