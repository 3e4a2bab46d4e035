package io.pdfworks.engine.image.jpeg;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.meanError;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.Resample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JpegEncodingTest {
  @Property(seed = "1", tries = 100)
  void imageIoReadsWhatWeWrite(@ForAll long seed, @ForAll boolean gray, @ForAll boolean subsample)
      throws IOException {
    Random random = new Random(seed);
    Raster raster =
        Rasters.photograph(random, 1 + random.nextInt(150), 1 + random.nextInt(150), gray ? 1 : 3);

    byte[] file = Jpeg.encode(raster, 85 + random.nextInt(16), subsample, BUDGET);

    assertThat(meanError(ImageIo.read(file), samplesOf(raster))).isLessThan(3.5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void inksComeBackAsTheyWent(boolean subsample) throws IOException {
    Raster inks = Rasters.photograph(new Random(1), 45, 37, 4);

    byte[] file = Jpeg.encode(inks, 95, subsample, BUDGET);

    // ImageIO takes a file with Adobe's marker as inverted, and undoes that.
    int[] stored = Arrays.stream(ImageIo.read(file)).map(ink -> 255 - ink).toArray();
    assertThat(meanError(stored, samplesOf(inks))).isLessThan(2.5);
    assertThat(meanError(samplesOf(Jpeg.decode(file, 1, BUDGET)), stored)).isLessThan(0.5);
  }

  @Test
  void theHardestSamplesSurviveTheHighestQuality() throws IOException {
    Raster scan = Resample.area(Rasters.noise(new Random(1), 200, 200, 1, 1), 200, 200, BUDGET);

    assertThat(meanError(ImageIo.read(Jpeg.encode(scan, 100, false, BUDGET)), samplesOf(scan)))
        .isLessThan(0.2);
  }

  @Test
  void aBlankPageTakesLittleMoreThanABitForEachBlock() throws IOException {
    byte[] file = Jpeg.encode(BUDGET.raster(1600, 1600, 1, 8), 75, false, BUDGET);

    assertThat(file.length).isLessThan(200 * 200 / 8 + 400);
    assertThat(Arrays.stream(ImageIo.read(file)).max()).hasValue(0);
  }

  @Property(seed = "2", tries = 100)
  void optimizingShrinksAFileAndKeepsEveryPixel(@ForAll long seed) throws IOException {
    byte[] file = JpegFiles.any(new Random(seed));

    byte[] optimized = Jpeg.optimize(file, BUDGET);

    assertThat(optimized.length).isLessThan(file.length);
    assertThat(ImageIo.read(optimized)).isEqualTo(ImageIo.read(file));
  }

  @Property(seed = "3", tries = 40)
  void bitsSentInLaterScansAreAllThere(@ForAll long seed) throws IOException {
    byte[] file = JpegFiles.any(new Random(seed));
    Frame frame = new Decoder(file, JpegHints.NONE, BUDGET).coefficients();
    List<Scan> scans = new ArrayList<>(List.of(new Scan(frame.components, 0, 0, false, 0)));
    for (int shift = 2; shift >= 0; shift--) {
      for (Component component : frame.components) {
        scans.add(new Scan(List.of(component), 1, 63, shift < 2, shift));
      }
    }

    byte[] refined =
        Writer.write(
            frame, scans.stream().map(scan -> new ScanEncoder(frame, scan, BUDGET)).toList());

    assertThat(ImageIo.read(refined)).isEqualTo(ImageIo.read(file));
  }

  @Test
  void optimizingDropsMetadata() throws IOException {
    byte[] plain = ImageIo.jpeg(Rasters.photograph(new Random(1), 16, 16, 3));
    byte[] tagged = JpegFiles.spliced(plain, 2, 0, 0xff, 0xe1, 0, 8, 'E', 'x', 'i', 'f', 0, 0);

    assertThat(Jpeg.optimize(tagged, BUDGET)).isEqualTo(Jpeg.optimize(plain, BUDGET));
  }

  @Test
  void noCodeIsLongerThanSixteenBitsOrAllOnes() {
    HuffmanCode code = new HuffmanCode();
    Arrays.setAll(code.counts, symbol -> symbol < 30 ? 1 << symbol : 0);

    code.build();

    for (int symbol = 0; symbol < 30; symbol++) {
      int length = code.entries[symbol] & 31;
      assertThat(length).isBetween(1, 16);
      assertThat(code.entries[symbol] >> 5).isLessThan((1 << length) - 1);
    }
  }
}
