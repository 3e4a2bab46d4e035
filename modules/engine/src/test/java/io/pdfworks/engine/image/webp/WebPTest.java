package io.pdfworks.engine.image.webp;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.frame.FileBytes;
import io.pdfworks.engine.image.picture.Images;
import io.pdfworks.engine.image.png.Png;
import io.pdfworks.engine.run.Progress;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fixture is a made-up pattern that libwebp encoded, beside a PNG of what libwebp decodes. */
public class WebPTest {
  @ParameterizedTest
  @ValueSource(strings = {"lossless", "palette", "animated"})
  void losslessPixelsAreExact(String name) throws IOException {
    assertThat(Images.difference(Images.shown(fixture(name + ".webp")), expected(name))).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"lossy", "simple-filter"})
  void lossyPixelsDifferOnlyByTheRoundingOfColours(String name) throws IOException {
    FileBytes frame = FileBytes.of(fixture(name + ".webp")).littleEndian().from(20);

    Raster rgb =
        Lossy.decode(
            new LossyHeader(frame), 53, 37, new ImageBudget(1, new Progress(Monitor.NONE)));

    assertThat(Images.difference(Images.read(Png.encode(rgb, null)), expected(name))).isLessThan(2);
  }

  @Test
  void aLossyImageBecomesAJpegWithItsExactOpacity() throws IOException {
    Answer answer = Images.toPdf(fixture("lossy-alpha.webp"));

    assertThat(Images.on(answer, 1).getSuffix()).isEqualTo("jpg");
    assertThat(opacities(Images.on(answer, 1).getImage()))
        .isEqualTo(opacities(expected("lossy-alpha")));
  }

  @Test
  void anAnimationGivesOnePageTurnedAsItsExifSaysAndAWarning() throws IOException {
    Answer answer = Images.toPdf(fixture("animated.webp"));

    assertThat(answer.result.pageCount()).isEqualTo(1);
    assertThat(answer.document().getPage(0).getMediaBox().getWidth()).isEqualTo(37 * 0.75f);
    assertThat(answer.warnings()).containsExactly("image_data_dropped");
  }

  public static byte[] fixture(String name) throws IOException {
    try (InputStream in = WebPTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static BufferedImage expected(String name) throws IOException {
    return Images.read(fixture(name + ".png"));
  }

  private static int[] opacities(BufferedImage image) {
    return image
        .getAlphaRaster()
        .getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
  }
}
