package io.pdfworks.engine.image.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GifAndBmpTest {
  @ParameterizedTest
  @ValueSource(ints = {ImageWriteParam.MODE_DISABLED, ImageWriteParam.MODE_DEFAULT})
  void anAnimationGivesItsFirstFrame(int interlacing) throws IOException {
    BufferedImage image = Images.random(Images.Kind.PALETTE_8, 130, 90, 1);

    Answer answer =
        Images.toPdf(
            Images.write("gif", (param, _) -> param.setProgressiveMode(interlacing), image, image));

    assertThat(Images.difference(Images.on(answer, 1).getImage(), image)).isZero();
    assertThat(answer.warnings()).containsExactly("image_data_dropped");
  }

  @Test
  void aGifMayHaveAClearColour() throws IOException {
    byte[] shades = {0, 9};
    BufferedImage image =
        new BufferedImage(
            2,
            1,
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(8, 2, shades, shades, shades, 1));
    image.getRaster().setSample(1, 0, 0, 1);

    assertThat(Images.shown(Images.write("gif", image)).getRGB(0, 0, 2, 1, null, 0, 2))
        .containsExactly(0xff000000, 0x00090909);
  }

  @ParameterizedTest
  @CsvSource({
    "GRAY_1, BI_RGB",
    "PALETTE_4, BI_RGB",
    "PALETTE_4, BI_RLE4",
    "PALETTE_8, BI_RGB",
    "PALETTE_8, BI_RLE8",
    "RGB, BI_RGB"
  })
  void aBitmapKeepsItsPixels(Images.Kind kind, String compression) throws IOException {
    byte[] bmp =
        Images.write(
            "bmp",
            (param, _) -> Images.compress(param, compression),
            Images.random(kind, 38, 9, 1));

    assertThat(Images.difference(Images.shown(bmp), Images.read(bmp))).isZero();
  }

  @Test
  void bitFieldsAreScaledToWholeBytes() throws IOException {
    BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_565_RGB);
    image.setRGB(0, 0, 0xff0084);

    byte[] bmp = Images.write("bmp", (param, _) -> Images.compress(param, "BI_BITFIELDS"), image);

    assertThat(Images.shown(bmp).getRGB(0, 0)).isEqualTo(0xffff0084);
  }
}
