package io.pdfworks.engine.image;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ResampleTest {
  @Property(seed = "1", tries = 100)
  void eachPixelIsTheMeanOfWhatItCovers(@ForAll long seed) {
    Random random = new Random(seed);
    int channels = 1 + random.nextInt(4);
    int bits = 1 << random.nextInt(5);
    Raster source =
        Rasters.noise(random, 1 + random.nextInt(20), 1 + random.nextInt(20), channels, bits);
    int width = 1 + random.nextInt(12);
    int height = 1 + random.nextInt(12);

    int[] result = samplesOf(Resample.area(source, width, height, BUDGET));

    // On a grid that is fine enough for both sizes, no pixel is covered in part.
    int[] samples = samplesOf(source);
    double[] sums = new double[result.length];
    for (int y = 0; y < source.height() * height; y++) {
      for (int x = 0; x < source.width() * width; x++) {
        int from = (y / height * source.width() + x / width) * channels;
        int to = (y / source.height() * width + x / source.width()) * channels;
        for (int i = 0; i < channels; i++) {
          sums[to + i] += samples[from + i] * 255.0 / ((1 << bits) - 1);
        }
      }
    }
    for (int i = 0; i < result.length; i++) {
      assertThat((double) result[i])
          .isCloseTo(sums[i] / source.width() / source.height(), within(bits == 16 ? 1.5 : 0.6));
    }
  }

  @Test
  void whiteStaysWhiteHoweverFarItShrinks() {
    Raster white = BUDGET.raster(100_003, 7, 1, 1);
    Samples.invert(white);

    assertThat(samplesOf(Resample.area(white, 2, 3, BUDGET))).containsOnly(255);
  }
}
