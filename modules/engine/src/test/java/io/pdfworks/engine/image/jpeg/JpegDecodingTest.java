package io.pdfworks.engine.image.jpeg;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.assertUnreadable;
import static io.pdfworks.engine.image.Rasters.meanError;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static io.pdfworks.engine.image.jpeg.JpegFiles.find;
import static io.pdfworks.engine.image.jpeg.JpegFiles.patched;
import static io.pdfworks.engine.image.jpeg.JpegFiles.spliced;
import static io.pdfworks.engine.image.jpeg.JpegFiles.without;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.Resample;
import io.pdfworks.engine.image.UnreadableImageException.Reason;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JpegDecodingTest {
  private static final Raster PHOTOGRAPH = Rasters.photograph(new Random(1), 64, 48, 3);

  private final byte[] baseline = JpegFiles.write(PHOTOGRAPH, 80, false, 2, 2, 0);
  private final byte[] progressive = JpegFiles.write(PHOTOGRAPH, 80, true, 1, 1, 0);

  JpegDecodingTest() throws IOException {}

  @Property(seed = "1", tries = 150)
  void readsWhatImageIoWritesAsImageIoDoes(@ForAll long seed) throws IOException {
    byte[] file = JpegFiles.any(new Random(seed));

    // ImageIO stretches chroma down smoothly only if it also doubles it across.
    int sampling = file[Math.max(find(file, Marker.BASELINE), find(file, Marker.PROGRESSIVE)) + 11];
    boolean stretchedAlike = (sampling & 15) == 1 || sampling == 0x22;
    assertThat(meanError(pixels(file), ImageIo.read(file))).isLessThan(stretchedAlike ? 0.5 : 2);
  }

  @ParameterizedTest
  @CsvSource({"2,1", "4,1", "8,1", "2,2", "4,2", "8,2"})
  void shrinkingIsCloseToAveraging(int shrink, int sampling) throws IOException {
    byte[] file = JpegFiles.write(PHOTOGRAPH, 90, false, sampling, sampling, 0);

    Raster averaged = Resample.area(Jpeg.decode(file, 1, BUDGET), 64 / shrink, 48 / shrink, BUDGET);

    assertThat(meanError(samplesOf(Jpeg.decode(file, shrink, BUDGET)), samplesOf(averaged)))
        .isLessThan(2);
  }

  @Test
  void theHeaderTellsSizeModeQualityAndSampling() {
    assertThat(Jpeg.header(baseline)).isEqualTo(new JpegHeader(64, 48, 3, false, -1, 80, true));
    assertThat(Jpeg.header(progressive)).isEqualTo(new JpegHeader(64, 48, 3, true, -1, 80, false));
  }

  @Test
  void theSlipsThatViewersForgiveChangeNothing() {
    int end = baseline.length - 2;
    Map<String, byte[]> slips =
        Map.of(
            "a line break in front", spliced(baseline, 0, 0, '\r', '\n'),
            "stray bytes between segments",
                spliced(baseline, find(baseline, Marker.BASELINE), 0, 0, 7, 0xff, 0xff),
            "no end marker", spliced(baseline, end, 2),
            "no Huffman tables", without(baseline, Marker.HUFFMAN_TABLES),
            "an empty band", patched(baseline, Marker.START_OF_SCAN, 11, 0, 0, 0),
            "other names in the scan", patched(baseline, Marker.START_OF_SCAN, 5, 0, 0, 0, 0x11, 0),
            "the height after the scan",
                patched(
                    spliced(baseline, end, 0, 0xff, 0xdc, 0, 4, 0, 48), Marker.BASELINE, 5, 0, 0));

    slips.forEach((slip, file) -> assertThat(pixels(file)).as(slip).isEqualTo(pixels(baseline)));
    assertThat(pixels(spliced(progressive, progressive.length - 2, 2)))
        .isEqualTo(pixels(progressive));
  }

  @Test
  void theContainersHeightOverrulesAGreaterOne() {
    byte[] tooTall = patched(baseline, Marker.BASELINE, 5, 0xff, 0xff);

    assertThat(samplesOf(Jpeg.decode(tooTall, new JpegHints(-1, 48), 1, BUDGET)))
        .isEqualTo(pixels(baseline));
  }

  @Test
  void adobesMarkerOrTheContainerCanSayThatChannelsAreRgb() throws IOException {
    int[] stored =
        ImageIo.reader(progressive).readRaster(0, null).getPixels(0, 0, 64, 48, (int[]) null);
    byte[] marked =
        spliced(
            progressive, 2, 0, 0xff, 0xee, 0, 14, 'A', 'd', 'o', 'b', 'e', 0, 100, 0, 0, 0, 0, 0);

    assertThat(meanError(pixels(marked), stored)).isLessThan(0.2);
    assertThat(pixels(Jpeg.optimize(marked, BUDGET))).isEqualTo(pixels(marked));
    assertThat(samplesOf(Jpeg.decode(progressive, new JpegHints(0, 0), 1, BUDGET)))
        .isEqualTo(pixels(marked));
  }

  @Property(seed = "2", tries = 100)
  void aFileCutOffAnywhereIsRefused(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] file = JpegFiles.any(random);
    byte[] cut = Arrays.copyOf(file, 2 + random.nextInt(file.length - 4));

    assertUnreadable(() -> Jpeg.decode(cut, 1, BUDGET), Reason.CORRUPT, "cut off");
    assertUnreadable(() -> Jpeg.verify(cut, BUDGET), Reason.CORRUPT, "cut off");
  }

  @Test
  void aSmallFileCannotClaimALargeImage() {
    byte[] within = patched(progressive, Marker.PROGRESSIVE, 5, 0x37, 0, 0x37, 0);
    byte[] beyond = patched(progressive, Marker.PROGRESSIVE, 5, 0xff, 0, 0xff, 0);

    assertUnreadable(() -> pixels(within), Reason.CORRUPT, "cut off");
    assertUnreadable(() -> pixels(beyond), Reason.TOO_LARGE, "250 megapixels");
  }

  @ParameterizedTest
  @CsvSource({"1,0xc9,arithmetic", "1,0xc3,lossless", "4,12,12-bit"})
  void rareKindsAreNamed(int offset, int value, String kind) {
    assertUnreadable(
        () -> pixels(patched(baseline, Marker.BASELINE, offset, value)), Reason.UNSUPPORTED, kind);
  }

  @Property(seed = "3", tries = 500)
  void aGarbledFileGivesPixelsOrARefusal(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = Rasters.garbled(random.nextBoolean() ? baseline : progressive, random);

    Rasters.assertWholeOrUnreadable(() -> Jpeg.decode(file, 1 << random.nextInt(4), BUDGET));
    Rasters.assertWholeOrUnreadable(() -> Jpeg.decode(Jpeg.optimize(file, BUDGET), 1, BUDGET));
  }

  private static int[] pixels(byte[] file) {
    return samplesOf(Jpeg.decode(file, 1, BUDGET));
  }
}
