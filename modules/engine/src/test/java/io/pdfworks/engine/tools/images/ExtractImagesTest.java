package io.pdfworks.engine.tools.images;

import static io.pdfworks.engine.image.Rasters.meanError;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Rasters;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExtractImagesTest {
  private static final String TOOL = "extract-images";
  private static final String GRAY = "/Width 2/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8";
  private static final String JPEG =
      "/Width 16/Height 8/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode";
  private static final String JPEG_2000 = "/Width 2/Height 2/Filter/JPXDecode";
  private static final String JP2_FILE = "\0\0\0\fjP  and so on";

  private final byte[] jpeg = ImageIo.jpeg(Rasters.photograph(new Random(1), 16, 8, 3));

  ExtractImagesTest() throws IOException {}

  @Test
  void aJpegComesOutByteForByte() {
    Answer answer = Run.tool(TOOL, "{}", withImage(JPEG, text(jpeg)));

    assertThat(answer.bytes).isEqualTo(jpeg);
    assertThat(answer.result.filename()).endsWith("-1-page-1.jpg");
    assertThat(answer.result.mediaType()).isEqualTo("image/jpeg");
  }

  @Test
  void aJpegThatThePdfInvertsBecomesAPngOfWhatShows() throws IOException {
    Answer answer = Run.tool(TOOL, "{}", withImage(JPEG + "/Decode[1 0 1 0 1 0]", text(jpeg)));

    assertThat(answer.result.mediaType()).isEqualTo("image/png");
    int[] inverted = Arrays.stream(ImageIo.read(jpeg)).map(sample -> 255 - sample).toArray();
    assertThat(meanError(ImageIo.read(answer.bytes), inverted)).isLessThan(0.5);
  }

  @Test
  void eachImageComesOnceNamedByItsFirstPage() throws IOException {
    String inline = "BI/W 1/H 1/CS/G/BPC 8 ID z EI";
    Pdf pdf = Pdf.of("A", 3);
    draw(pdf, 1, 90, GRAY, "ab").content(1, "/I Do /I Do " + inline);
    draw(pdf, 2, 90, GRAY, "ab").content(2, "/I Do " + inline);
    draw(pdf, 3, 91, GRAY, "cd");

    Map<String, Answer> parts = Run.tool(TOOL, "{}", pdf).parts();

    assertThat(parts.keySet())
        .map(name -> name.substring(name.length() - 12))
        .containsExactly("1-page-1.png", "2-page-1.png", "3-page-3.png");
    assertThat(parts.values())
        .map(part -> ImageIo.read(part.bytes)[0])
        .containsExactly(97, 122, 99);
    assertThat(ImageIo.read(Run.tool(TOOL, "{\"pages\":\"3\"}", pdf).bytes))
        .containsExactly(99, 100);
  }

  @Test
  void transparencyIsKeptAtTheFinerOfTheTwoSizes() throws IOException {
    assertThat(ImageIo.read(Run.tool(TOOL, "{}", masked()).bytes))
        .containsExactly(97, 0, 97, 0, 98, 0, 98, 127);
  }

  @Test
  void jpegLaysTransparencyOnWhiteAndSaysSo() throws IOException {
    Answer answer = Run.tool(TOOL, "{\"format\":\"jpeg\"}", masked());

    assertThat(meanError(ImageIo.read(answer.bytes), new int[] {255, 255, 255, 177})).isLessThan(3);
    assertThat(answer.warnings()).containsExactly("image_data_dropped");
  }

  @Test
  void aScanKeepsItsOneBit() throws IOException {
    Answer answer =
        Run.tool(TOOL, "{}", withImage("/Width 4/Height 1/ImageMask true/Decode[1 0]", "0"));

    BufferedImage png = ImageIo.reader(answer.bytes).read(0);
    assertThat(png.getColorModel().getPixelSize()).isEqualTo(1);
    assertThat(samplesOf(png)).containsExactly(1, 1, 0, 0);
  }

  @Test
  void aDamagedJpeg2000CanStillBeCopied() {
    Pdf pdf = withImage(JPEG_2000, JP2_FILE);

    assertThat(text(Run.tool(TOOL, "{}", pdf).bytes)).isEqualTo(JP2_FILE);
    assertThat(Run.refusal(TOOL, "{\"format\":\"png\"}", pdf.bytes()))
        .hasMessageContaining("format original");
  }

  @Test
  void anUnreadableImageIsLeftOutWithAWarning() throws IOException {
    Pdf pdf = draw(Pdf.of("A", 2), 1, 90, GRAY, "ab");
    draw(pdf, 2, 91, JPEG, text(Arrays.copyOf(jpeg, jpeg.length - 20)));

    Answer answer = Run.tool(TOOL, "{}", pdf);

    assertThat(ImageIo.read(answer.bytes)).containsExactly(97, 98);
    assertThat(answer.warnings()).containsExactly("images_skipped");
    assertThat(answer.result.warnings().getFirst().message()).contains("page 2 is cut off");
  }

  @Test
  void withNothingToGiveTheErrorSaysWhy() {
    assertThat(codeOf("{}", Pdf.of("A", 1))).isEqualTo("no_matches");
    assertThat(codeOf("{\"minSize\":2}", withImage(GRAY, "ab"))).isEqualTo("no_matches");
    assertThat(codeOf("{}", withImage(GRAY, "a"))).isEqualTo("corrupt_file");
    assertThat(codeOf("{}", withImage("/Width 90000/Height 90000/ImageMask true", "a")))
        .isEqualTo("limit_exceeded");
  }

  private static String codeOf(String options, Pdf pdf) {
    return Run.refusal(TOOL, options, pdf.bytes()).code().wireName();
  }

  private static Pdf masked() {
    return withImage(GRAY + "/SMask 95 0 R", "ab").stream(
        95,
        "/Subtype/Image/Width 4/Height 1/ColorSpace/DeviceGray/BitsPerComponent 8",
        "\0\0\0\177");
  }

  private static Pdf withImage(String entries, String data) {
    return draw(Pdf.of("A", 1), 1, 90, entries, data);
  }

  private static Pdf draw(Pdf pdf, int page, int number, String entries, String data) {
    return pdf.stream(number, "/Subtype/Image" + entries, data)
        .page(page, "/Resources<</XObject<</I " + number + " 0 R>>>>")
        .content(page, "/I Do");
  }

  private static String text(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }
}
