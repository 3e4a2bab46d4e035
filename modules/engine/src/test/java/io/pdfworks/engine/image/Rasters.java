package io.pdfworks.engine.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.run.Progress;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes pictures for the codecs' tests, and compares them. */
public final class Rasters {
  public static final ImageBudget BUDGET = new ImageBudget(250, new Progress(Monitor.NONE));

  private Rasters() {}

  public static Raster of(int width, int channels, int... samples) {
    byte[] bytes = new byte[samples.length];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) samples[i];
    }
    return new Raster(width, samples.length / width / channels, channels, 8, bytes);
  }

  /** Waves of colour under a little grain. */
  public static Raster photograph(Random random, int width, int height, int channels) {
    Raster raster = BUDGET.raster(width, height, channels, 8);
    double[] phases = random.doubles(channels, 0, 6).toArray();
    for (int y = 0, at = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        double shade = 30 * Math.sin(x / 3.0) * Math.cos(y / 4.0) + random.nextInt(9);
        for (double phase : phases) {
          raster.samples()[at++] =
              (byte) (124 + shade + 70 * Math.sin(phase + x / 23.0 + y / 17.0));
        }
      }
    }
    return raster;
  }

  public static Raster noise(Random random, int width, int height, int channels, int bits) {
    Raster raster = BUDGET.raster(width, height, channels, bits);
    random.nextBytes(raster.samples());
    return raster;
  }

  public static int[] samplesOf(Raster raster) {
    int perRow = raster.width() * raster.channels();
    return IntStream.range(0, perRow * raster.height())
        .map(i ->
            Samples.at(raster.samples(), i / perRow * raster.rowBytes(), i % perRow, raster.bits()))
        .toArray();
  }

  public static int[] samplesOf(BufferedImage image) {
    return image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null);
  }

  /** Of gray, RGB or one bit. */
  public static BufferedImage toImage(Raster raster) {
    int gray = raster.bits() == 1 ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_GRAY;
    BufferedImage image =
        new BufferedImage(
            raster.width(),
            raster.height(),
            raster.channels() == 1 ? gray : BufferedImage.TYPE_3BYTE_BGR);
    image.getRaster().setPixels(0, 0, raster.width(), raster.height(), samplesOf(raster));
    return image;
  }

  public static double meanError(int[] actual, int[] expected) {
    assertThat(actual.length).isEqualTo(expected.length);
    return IntStream.range(0, actual.length)
        .map(i -> Math.abs(actual[i] - expected[i]))
        .average()
        .orElseThrow();
  }

  /** A few bytes changed, and sometimes the end cut off. */
  public static byte[] garbled(byte[] data, Random random) {
    byte[] garbled =
        Arrays.copyOf(data, random.nextInt(5) == 0 ? 1 + random.nextInt(data.length) : data.length);
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      garbled[random.nextInt(garbled.length)] ^=
          (byte) (random.nextBoolean() ? 1 << random.nextInt(8) : random.nextInt());
    }
    return garbled;
  }

  public static void assertUnreadable(
      Runnable work, UnreadableImageException.Reason reason, String words) {
    assertThatThrownBy(work::run)
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(
            UnreadableImageException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }

  public static void assertWholeOrUnreadable(Supplier<Raster> decode) {
    try {
      Raster raster = decode.get();
      assertThat(raster.samples().length).isEqualTo(raster.rowBytes() * raster.height());
    } catch (UnreadableImageException e) {
      assertThat(e.getMessage()).matches("(is|has|does|needs|holds) .*[^.]");
    }
  }
}
