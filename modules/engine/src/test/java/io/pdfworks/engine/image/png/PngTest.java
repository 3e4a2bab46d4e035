package io.pdfworks.engine.image.png;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.picture.Images;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageWriteParam;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PngTest {
  /** Two gray pixels, 7 and 9. */
  private static final String ROW = "\0\7\11";

  @Property(seed = "1", tries = 150)
  void whatImageIoWritesBecomesTheSamePixels(
      @ForAll Images.Kind kind,
      @ForAll @IntRange(min = 1, max = 40) int width,
      @ForAll @IntRange(min = 1, max = 20) int height,
      @ForAll boolean interlaced)
      throws IOException {
    BufferedImage image = Images.random(kind, width, height, width);
    int mode = interlaced ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED;

    byte[] png = Images.write("png", (param, _) -> param.setProgressiveMode(mode), image);

    assertThat(Images.difference(Images.shown(png), image))
        .isLessThanOrEqualTo(kind.name().endsWith("16") ? 1 : 0);
  }

  @Property(seed = "2", tries = 100)
  void imageIoReadsWhatIsEncoded(
      @ForAll @IntRange(min = 1, max = 40) int width,
      @ForAll @IntRange(max = 4) int depth,
      @ForAll boolean colored,
      @ForAll boolean clear)
      throws IOException {
    Raster colors = noise(width, 5, colored ? 3 : 1, 1 << depth);
    Raster alpha = noise(width, 5, 1, 8);

    BufferedImage read = Images.read(Png.encode(colors, clear ? alpha : null));

    for (int at = 0; at < 5 * width; at++) {
      int x = at % width;
      int y = at / width;
      int[] pixel = read.getRaster().getPixel(x, y, (int[]) null);
      int scale = ((1 << read.getSampleModel().getSampleSize(0)) - 1) / ((1 << colors.bits()) - 1);
      for (int band = 0; band < colors.channels(); band++) {
        int index = x * colors.channels() + band;
        assertThat(pixel[band])
            .isEqualTo(
                scale * Samples.at(colors.samples(), y * colors.rowBytes(), index, colors.bits()));
      }
      assertThat(read.getRGB(x, y) >>> 24).isEqualTo(clear ? alpha.samples()[at] & 0xff : 0xff);
    }
  }

  @Test
  void anImageOfManyBandsHasNoSeams() throws IOException {
    BufferedImage image = Images.random(Images.Kind.RGBA, 700, 500, 1);

    assertThat(Images.difference(Images.shown(Images.write("png", image)), image)).isZero();
  }

  @Test
  void dataInSeveralChunksPassesThroughUntouched() throws IOException {
    String data = deflated(ROW);

    Answer answer =
        Images.toPdf(
            png(
                0,
                chunk("IDAT", data.substring(0, 3))
                    + chunk("IDAT", "")
                    + chunk("IDAT", data.substring(3))));

    assertThat(Images.storedData(answer)).isEqualTo(Pdf.bytes(data));
  }

  @Test
  void dataWithAllItsRowsButABadEndIsPackedAnew() throws IOException {
    String data = deflated(ROW);

    Answer answer =
        Images.toPdf(png(0, chunk("IDAT", data.substring(0, data.length() - 4) + "oops")));

    assertThat(
            new InflaterInputStream(new ByteArrayInputStream(Images.storedData(answer)))
                .readAllBytes())
        .hasSize(ROW.length());
  }

  @Test
  void oneColourOrSomeOfAPaletteMayBeClear() throws IOException {
    BufferedImage gray =
        Images.shown(png(0, chunk("tRNS", "\0\11") + chunk("IDAT", deflated(ROW))));
    BufferedImage indexed =
        Images.shown(
            png(
                3,
                chunk("PLTE", "abcdef") + chunk("tRNS", "@") + chunk("IDAT", deflated("\0\0\1"))));

    assertThat(gray.getRGB(0, 0, 2, 1, null, 0, 2)).containsExactly(0xff070707, 0x00090909);
    assertThat(indexed.getRGB(0, 0, 2, 1, null, 0, 2)).containsExactly(0x40616263, 0xff646566);
  }

  @ParameterizedTest
  @ValueSource(ints = {ColorSpace.CS_GRAY, ColorSpace.CS_sRGB})
  void aProfileIsKeptOnlyIfItIsForThoseColours(int space) throws IOException {
    String profile = "name\0\0" + Pdf.deflated(ICC_Profile.getInstance(space).getData());

    Answer answer = Images.toPdf(png(0, chunk("iCCP", profile) + chunk("IDAT", deflated(ROW))));

    boolean suits = space == ColorSpace.CS_GRAY;
    assertThat(answer.everything().contains("/ICCBased")).isEqualTo(suits);
    assertThat(answer.everything().contains("acsp")).isEqualTo(suits);
    assertThat(answer.warnings().contains("image_data_dropped")).isEqualTo(!suits);
  }

  @Test
  void dotsPerMetreGiveThePageItsSize() throws IOException {
    String across = number(945);

    Answer answer =
        Images.toPdf(png(0, chunk("pHYs", across + across + "\1") + chunk("IDAT", deflated(ROW))));

    assertThat(answer.document().getPage(0).getMediaBox().getWidth()).isEqualTo(2 * 72 / 24f);
  }

  @Test
  void missingRowsUnknownFiltersAndWrongChecksumsAreDamage() {
    String whole = chunk("IDAT", deflated(ROW));
    for (String data :
        List.of(
            chunk("IDAT", deflated("\0\7")),
            chunk("IDAT", deflated("\5\7\11")),
            whole.substring(0, whole.length() - 4) + "oops")) {
      assertThat(Run.refusal("images-to-pdf", "{}", png(0, data)).code())
          .isEqualTo(ToolException.Code.CORRUPT_FILE);
    }
  }

  private static Raster noise(int width, int height, int channels, int bits) {
    byte[] samples = new byte[(width * channels * bits + 7) / 8 * height];
    new Random(samples.length).nextBytes(samples);
    return new Raster(width, height, channels, bits, samples);
  }

  private static byte[] png(int colorType, String chunks) {
    String header = number(2) + number(1) + "\10" + (char) colorType + "\0\0\0";
    return Pdf.bytes("\u0089PNG\r\n\32\n" + chunk("IHDR", header) + chunks + chunk("IEND", ""));
  }

  private static String chunk(String type, String content) {
    CRC32 checksum = new CRC32();
    checksum.update(Pdf.bytes(type + content));
    return number(content.length()) + type + content + number((int) checksum.getValue());
  }

  private static String number(int value) {
    return new String(ByteBuffer.allocate(4).putInt(value).array(), ISO_8859_1);
  }

  private static String deflated(String rows) {
    return Pdf.deflated(Pdf.bytes(rows));
  }
}
