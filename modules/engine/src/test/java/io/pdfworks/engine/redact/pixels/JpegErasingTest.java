package io.pdfworks.engine.redact.pixels;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.pdf.ImageObjects.stream;
import static io.pdfworks.engine.redact.pixels.EraserTest.anyArea;
import static io.pdfworks.engine.redact.pixels.EraserTest.area;
import static io.pdfworks.engine.redact.pixels.EraserTest.pixel;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageWriteParam;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JpegErasingTest {
  @Test
  void anyAreasEndBlankAndBlocksAwayFromThemKeepEveryPixel() throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      int channels = random.nextBoolean() ? 1 : 3;
      Raster photo =
          Rasters.photograph(random, 70 + random.nextInt(60), 70 + random.nextInt(60), channels);
      byte[] file = jpeg(photo, 20 + random.nextInt(81), random.nextBoolean());
      List<Area> areas = List.of(anyArea(random), anyArea(random), area(0.4, 0.4, 0.2, 0.05));
      assertThat(Eraser.isBlank(image(photo, file), areas, BUDGET)).isFalse();

      COSStream erased = Eraser.erase(image(photo, file), areas, BUDGET);

      assertThat(Eraser.isBlank(erased, areas, BUDGET)).isTrue();
      assertThat(Eraser.isBlank(erased, grown(areas, -0.01), BUDGET)).isTrue();
      assertThat(erased.getLength()).isLessThan(file.length * 11L / 10);
      int[] before = ImageIo.read(file);
      int[] after = ImageIo.read(bytesOf(erased));
      List<Area> reach = grown(areas, (channels == 1 ? 12 : 25) / 70.0);
      assertThat(
              IntStream.range(0, after.length)
                  .filter(i -> after[i] != before[i])
                  .mapToObj(i -> pixel(photo, i / channels))
                  .filter(pixel -> reach.stream().noneMatch(area -> area.overlaps(pixel))))
          .isEmpty();
    }
  }

  @Test
  void aColouredSecretLeavesNoTraceInBlocksThatItSharesWithPaper() throws IOException {
    Raster page = paper(61, 61, 3, 255);
    Random random = new Random(2);
    for (int y = 21; y < 37; y++) {
      for (int i = 3 * 19; i < 3 * 61; i++) {
        page.samples()[y * page.rowBytes() + i] = (byte) random.nextInt(256);
      }
    }
    List<Area> areas = List.of(area(19 / 61.0, 24 / 61.0, 1, 16 / 61.0));

    COSStream erased = Eraser.erase(image(page, jpeg(page, 75, false)), areas, BUDGET);

    int[] after = ImageIo.read(bytesOf(erased));
    assertThat(Arrays.stream(after, 21 * page.rowBytes(), 37 * page.rowBytes()).average().orElse(0))
        .isGreaterThan(250);
    assertThat(Arrays.stream(after).min().orElseThrow()).isGreaterThan(245);
  }

  @Test
  void printBesideAnAreaInTheSameBlocksStillReads() throws IOException {
    Raster page = paper(64, 64, 1, 240);
    for (int i = 0; i < 64 * 64; i++) {
      boolean inLine = (i / 64 >= 24 && i / 64 < 27) || (i / 64 >= 29 && i / 64 < 40);
      page.samples()[i] = (byte) (inLine && i % 5 < 2 ? 20 : 240);
    }
    List<Area> areas = List.of(area(0, 20 / 64.0, 1, 16 / 64.0));

    COSStream erased = Eraser.erase(image(page, jpeg(page, 75, false)), areas, BUDGET);

    int[] after = ImageIo.read(bytesOf(erased));
    int[] drawn = Rasters.samplesOf(page);
    assertThat(IntStream.range(0, 28 * 64).map(i -> Math.abs(after[i] - drawn[i])))
        .allMatch(error -> error < (240 - 20) / 4);
    assertThat(Arrays.copyOfRange(after, 32 * 64, 44 * 64)).containsOnly(240);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 24})
  void faintDetailIsNotBlankEvenInAnAreaThinnerThanABlock(int rows) throws IOException {
    Raster page = paper(64, 64, 1, 240);
    for (int x = 20; x < 44; x++) {
      page.samples()[27 * 64 + x] = (byte) 234;
    }
    List<Area> areas = List.of(area(0.2, (38 - rows) / 64.0, 0.6, rows / 64.0));
    COSStream image = image(page, jpeg(page, 90, false));

    assertThat(Eraser.isBlank(image, areas, BUDGET)).isFalse();
    assertThat(ImageIo.read(bytesOf(Eraser.erase(image, areas, BUDGET)))).containsOnly(240);
  }

  @Test
  void segmentsAndTrailersThatCouldHoldAThumbnailOrTextAreDropped() throws IOException {
    Raster photo = Rasters.photograph(new Random(3), 32, 32, 3);
    String file = new String(jpeg(photo, 80, false), ISO_8859_1);
    StringBuilder stuffed = new StringBuilder(file.substring(0, 2));
    for (int marker : new int[] {0xe0, 0xe1, 0xe2, 0xed, 0xee, 0xfe}) {
      stuffed.append((char) 0xff).append((char) marker).append("\0\bsecret");
    }
    byte[] data = (stuffed + file.substring(2) + "secret").getBytes(ISO_8859_1);

    COSStream erased = Eraser.erase(image(photo, data), List.of(area(0, 0, 0.5, 0.5)), BUDGET);

    assertThat(new String(bytesOf(erased), ISO_8859_1)).doesNotContain("secret");
    assertThat(ImageIo.read(bytesOf(erased))).hasSize(32 * 32 * 3);
  }

  private static List<Area> grown(List<Area> areas, double margin) {
    return areas.stream().map(area -> area.grown(margin)).toList();
  }

  private static Raster paper(int width, int height, int channels, int level) {
    Raster paper = BUDGET.raster(width, height, channels, 8);
    Arrays.fill(paper.samples(), (byte) level);
    return paper;
  }

  /** ImageIO halves the chroma both ways. */
  private static byte[] jpeg(Raster raster, int quality, boolean progressive) throws IOException {
    return ImageIo.write(
        raster,
        "jpeg",
        param -> {
          param.setCompressionQuality(quality / 100f);
          param.setProgressiveMode(
              progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        },
        _ -> {});
  }

  private static COSStream image(Raster raster, byte[] file) {
    return stream("/Filter/DCTDecode/Width " + raster.width() + "/Height " + raster.height(), file);
  }

  private static byte[] bytesOf(COSStream image) throws IOException {
    return image.createRawInputStream().readAllBytes();
  }
}
