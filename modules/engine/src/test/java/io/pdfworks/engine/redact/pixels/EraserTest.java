package io.pdfworks.engine.redact.pixels;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.pdf.ImageObjects.stream;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.fax.Fax;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EraserTest {
  /** Columns 2 to 5 and rows 2 to 3 of an image of 8 by 8. */
  private static final List<Area> UPPER_MIDDLE = List.of(area(0.25, 0.5, 0.5, 0.25));

  private static final String GRAY = "/ColorSpace/DeviceGray/BitsPerComponent 8";

  @ParameterizedTest
  @CsvSource({
    "1, 1, /ImageMask true",
    "1, 1, /ColorSpace/DeviceGray/Decode[1 0]",
    "1, 2, /ColorSpace[/Indexed/DeviceGray 3<004080ff>]",
    "3, 4, /ColorSpace/DeviceRGB",
    "3, 8, /ColorSpace[/Lab<</WhitePoint[1 1 1]>>]",
    "4, 8, /ColorSpace/DeviceCMYK",
    "3, 16, /ColorSpace/DeviceRGB"
  })
  void whatAreasTouchBecomesFlatAndNothingElseChanges(int channels, int bits, String entries)
      throws IOException {
    Random random = new Random(bits * 10L + channels);
    for (int round = 0; round < 20; round++) {
      Raster noise =
          Rasters.noise(random, 20 + random.nextInt(20), 20 + random.nextInt(20), channels, bits);
      COSStream image = image(noise, entries + "/BitsPerComponent " + bits);
      List<Area> areas = List.of(anyArea(random), anyArea(random), anyArea(random));
      int[] before = Rasters.samplesOf(noise);

      COSStream erased = Eraser.erase(image, areas, BUDGET);

      int[] after = samplesOf(erased, noise);
      for (Area area : areas) {
        Set<Integer> inside = new HashSet<>();
        for (int i = 0; i < after.length; i++) {
          if (area.overlaps(pixel(noise, i / channels))) {
            inside.add(after[i] * channels + i % channels);
          }
        }
        assertThat(inside).hasSizeLessThanOrEqualTo(channels);
      }
      assertThat(
              IntStream.range(0, after.length)
                  .filter(i -> after[i] != before[i])
                  .mapToObj(i -> pixel(noise, i / channels)))
          .allMatch(pixel -> areas.stream().anyMatch(area -> area.overlaps(pixel)));
      assertThat(samplesOf(image, noise)).isEqualTo(before);
      assertThat(Eraser.isBlank(erased, areas, BUDGET)).isTrue();
      assertThat(Eraser.erase(erased, areas, BUDGET)).isSameAs(erased);
    }
  }

  @Test
  void oneSampleThatIsOneLevelOffIsDetailAndTakesTheColourAroundIt() throws IOException {
    Raster paper = Rasters.of(8, 1, IntStream.generate(() -> 200).limit(64).toArray());
    paper.samples()[3 * 8 + 5]++;
    COSStream image = image(paper, GRAY);

    assertThat(Eraser.isBlank(image, UPPER_MIDDLE, BUDGET)).isFalse();
    assertThat(samplesOf(Eraser.erase(image, UPPER_MIDDLE, BUDGET), paper)).containsOnly(200);
  }

  @Test
  void anAreaBesideTheImageChangesNothing() {
    COSStream image = image(Rasters.noise(new Random(1), 8, 8, 1, 8), GRAY);

    assertThat(Eraser.erase(image, List.of(area(1, 0, 5, 1)), BUDGET)).isSameAs(image);
  }

  @ParameterizedTest
  @CsvSource({"SMask, 8, /ColorSpace/DeviceGray/Matte[0]", "Mask, 1, /ImageMask true"})
  void aMaskOfAnotherSizeIsErasedThoughItsImageIsFlat(String key, int bits, String entries)
      throws IOException {
    Raster noise = Rasters.noise(new Random(2), 32, 16, 1, bits);
    COSStream mask = image(noise, entries + "/BitsPerComponent " + bits);
    COSStream image = stream("/Width 1/Height 1/" + key + "/0" + GRAY, "00", mask);
    assertThat(Eraser.isBlank(image, UPPER_MIDDLE, BUDGET)).isFalse();

    COSStream erased = Eraser.erase(image, UPPER_MIDDLE, BUDGET);

    COSStream newMask = erased.getCOSStream(Cos.name(key));
    int[] after = samplesOf(newMask, noise);
    assertThat(IntStream.range(0, 64).map(i -> after[32 * (4 + i / 16) + 8 + i % 16]).distinct())
        .hasSize(1);
    assertThat(after).startsWith(Arrays.copyOf(Rasters.samplesOf(noise), 4 * 32));
    assertThat(newMask.keySet()).containsAll(mask.keySet());
    assertThat(erased.getItem(key)).isInstanceOf(COSObject.class);
    assertThat(Eraser.isBlank(erased, UPPER_MIDDLE, BUDGET)).isTrue();
  }

  @Test
  void entriesThatCouldHoldTheOldPictureDoNotCarryOver() {
    COSStream image =
        image(
            Rasters.noise(new Random(3), 8, 8, 1, 8),
            GRAY + "/Mask[0 9]/Interpolate true/Metadata<<>>/Alternates[]/OPI<<>>/Private(x)");

    assertThat(Eraser.erase(image, UPPER_MIDDLE, BUDGET).keySet())
        .extracting(COSName::getName)
        .contains("Mask", "Interpolate")
        .doesNotContain("Metadata", "Alternates", "OPI", "Private");
  }

  @Test
  void aFaxStaysAFaxWithBlackAsItWas() throws IOException {
    Raster stripes = BUDGET.raster(16, 8, 1, 1);
    Arrays.fill(stripes.samples(), (byte) 0xfc);
    COSStream image =
        stream(
            "/Width 16/Height 8/ImageMask true/Filter/CCITTFaxDecode"
                + "/DecodeParms<</K -1/Columns 16/BlackIs1 true>>",
            Fax.encodeG4(stripes).data());

    COSStream erased = Eraser.erase(image, List.of(area(0.25, -1, 0.5, 3)), BUDGET);

    assertThat(erased.getItem(COSName.FILTER)).isEqualTo(COSName.CCITTFAX_DECODE);
    assertThat(HexFormat.of().formatHex(decoded(erased))).isEqualTo("0003".repeat(8));
  }

  @Test
  void anImageThatCannotBeDecodedIsNeitherErasedNorCalledBlank() {
    COSStream image = stream("/Width 8/Height 8" + GRAY, "0000");

    assertThatThrownBy(() -> Eraser.erase(image, UPPER_MIDDLE, BUDGET)).hasMessage("is cut off");
    assertThatThrownBy(() -> Eraser.isBlank(image, UPPER_MIDDLE, BUDGET)).hasMessage("is cut off");
  }

  static Area area(double x, double y, double width, double height) {
    return new Area(new Matrix(width, 0, 0, height, x, y));
  }

  /** Upright or slanted, and often partly outside. */
  static Area anyArea(Random random) {
    return new Area(
        Matrix.scaling(random.nextDouble(0.2, 0.6), random.nextDouble(0.1, 0.3))
            .then(Matrix.rotation(random.nextBoolean() ? 0 : random.nextDouble(360)))
            .then(Matrix.translation(random.nextDouble(-0.1, 0.9), random.nextDouble(0.1, 0.9))));
  }

  static Area pixel(Raster raster, int index) {
    int row = raster.height() - 1 - index / raster.width();
    return area(index % raster.width(), row, 1, 1)
        .transformed(Matrix.scaling(1.0 / raster.width(), 1.0 / raster.height()));
  }

  private static COSStream image(Raster raster, String entries) {
    return stream(
        "/Width " + raster.width() + "/Height " + raster.height() + entries,
        raster.samples().clone());
  }

  private static int[] samplesOf(COSStream image, Raster like) throws IOException {
    return Rasters.samplesOf(
        new Raster(like.width(), like.height(), like.channels(), like.bits(), decoded(image)));
  }

  /** By PDFBox's filters. */
  private static byte[] decoded(COSStream image) throws IOException {
    try (COSStream copy = new COSStream()) {
      copy.addAll(image);
      try (OutputStream out = copy.createRawOutputStream()) {
        image.createRawInputStream().transferTo(out);
      }
      return copy.createInputStream().readAllBytes();
    }
  }
}
