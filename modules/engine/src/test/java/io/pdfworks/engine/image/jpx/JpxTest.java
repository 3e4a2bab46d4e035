package io.pdfworks.engine.image.jpx;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static io.pdfworks.engine.image.UnreadableImageException.Reason.CORRUPT;
import static io.pdfworks.engine.image.UnreadableImageException.Reason.TOO_LARGE;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.jaiimageio.jpeg2000.J2KImageWriteParam;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JpxTest {
  private static final int WIDTH_AT = 8;

  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(strings = {"layer", "res", "res-pos", "pos-comp", "comp-pos"})
  void aLosslessFileGivesEverySampleBackInAnyProgression(String order) throws IOException {
    for (int round = 0; round < 6; round++) {
      Raster photo =
          Rasters.photograph(
              random, 20 + random.nextInt(70), 20 + random.nextInt(70), round % 2 == 0 ? 1 : 3);
      byte[] file =
          JpxFiles.write(
              photo,
              param -> {
                param.setProgressionType(order);
                param.setNumDecompositionLevels(random.nextInt(4));
                param.setCodeBlockSize(new int[] {4 << random.nextInt(4), 4 << random.nextInt(4)});
                param.setSOP(random.nextBoolean());
                param.setEPH(random.nextBoolean());
                param.setTilingMode(J2KImageWriteParam.MODE_EXPLICIT);
                param.setTiling(32 + random.nextInt(60), 32 + random.nextInt(60), 0, 0);
              });

      assertThat(samplesOf(decode(file))).isEqualTo(samplesOf(photo));
    }
  }

  @Test
  void sixteenBitsAreKept() throws IOException {
    Raster noise = Rasters.noise(random, 19, 23, 1, 16);

    assertThat(samplesOf(decode(JpxFiles.exact(noise)))).isEqualTo(samplesOf(noise));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aLossyFileLooksAsAnotherDecoderShowsIt(int channels) throws IOException {
    byte[] file = JpxFiles.lossy(Rasters.photograph(random, 83, 61, channels), 2);

    assertThat(Rasters.meanError(samplesOf(decode(file)), JpxFiles.read(file))).isLessThan(0.6);
  }

  @Test
  void aSmallerPictureComesFromTheLowerResolutionsAlone() throws IOException {
    Raster slope =
        Rasters.of(64, 1, IntStream.range(0, 64 * 40).map(i -> i % 64 + i / 64).toArray());

    Raster small = new Jpx(JpxFiles.exact(slope), Jpx.Hints.NONE).colors(4, false, BUDGET);

    assertThat(
            Rasters.meanError(
                samplesOf(small),
                IntStream.range(0, 160).map(i -> 4 * (i % 16 + i / 16)).toArray()))
        .isLessThan(0.5);
  }

  @Test
  void aPaletteInTheFileGivesTheColoursUnlessThePdfHasItsOwn() throws IOException {
    byte[] file =
        JpxFiles.boxed(
            JpxFiles.exact(Rasters.of(3, 1, 1, 0, 9)),
            "pclr 0002 03 070707 0a141e 28323c",
            "cmap 00000100 00000101 00000102");

    assertThat(samplesOf(decode(file))).containsExactly(40, 50, 60, 10, 20, 30, 40, 50, 60);
    assertThat(
            samplesOf(
                new Jpx(file, new Jpx.Hints(1, Jpx.Use.INDEXES, false)).colors(2, false, BUDGET)))
        .containsExactly(1, 0, 9);
  }

  @Test
  void channelDefinitionsOrderTheColoursAndNameTheAlpha() throws IOException {
    byte[] file =
        JpxFiles.boxed(
            JpxFiles.exact(Rasters.of(1, 4, 9, 30, 20, 10)),
            "cdef 0004 000000010000 000100000003 000200000002 000300000001");

    assertThat(samplesOf(decode(file))).containsExactly(10, 20, 30);
    assertThat(samplesOf(new Jpx(file, Jpx.Hints.NONE).alpha(false, BUDGET))).containsExactly(9);
  }

  @Test
  void lumaAndChromaBecomeRgb() throws IOException {
    byte[] file =
        JpxFiles.boxed(JpxFiles.exact(Rasters.of(1, 3, 76, 85, 255)), "colr 010000 00000012");

    assertThat(samplesOf(decode(file))).containsExactly(254, 0, 0);
  }

  @Test
  void aFileThatIsCutOffShowsWhatItHasOnlyToThoseWhoAsk() throws IOException {
    Raster photo = Rasters.photograph(random, 96, 96, 3);
    byte[] whole = JpxFiles.exact(photo);
    byte[] half = Arrays.copyOf(whole, whole.length / 2);

    Raster shown = new Jpx(half, Jpx.Hints.NONE).colors(1, true, BUDGET);

    assertThat(Rasters.meanError(samplesOf(shown), samplesOf(photo))).isBetween(0.1, 5.0);
    Rasters.assertUnreadable(() -> decode(half), CORRUPT, "is cut off");
  }

  @Test
  void aHugePictureIsRefusedByItsHeader() throws IOException {
    byte[] file = JpxFiles.exact(Rasters.of(1, 1, 0));
    ByteBuffer.wrap(file)
        .position(WIDTH_AT)
        .putInt(1 << 20)
        .putInt(1 << 20)
        .putLong(0)
        .putInt(1 << 20)
        .putInt(1 << 20);

    Rasters.assertUnreadable(() -> decode(file), TOO_LARGE, "megapixels");
  }

  @Test
  void garbledFilesAreDecodedOrRefusedButNeverCrash() throws IOException {
    ImageBudget small = new ImageBudget(1, BUDGET.progress());
    Raster photo = Rasters.photograph(random, 17, 13, 3);
    for (byte[] codestream : List.of(JpxFiles.exact(photo), JpxFiles.lossy(photo, 12))) {
      byte[] file = JpxFiles.boxed(codestream, "colr 010000 00000012", "cdef 0001 000000000001");
      for (int round = 0; round < 500; round++) {
        byte[] garbled = Rasters.garbled(round % 2 == 0 ? file : codestream, random);
        Rasters.assertWholeOrUnreadable(
            () -> new Jpx(garbled, Jpx.Hints.NONE).colors(1, true, small));
      }
    }
  }

  private static Raster decode(byte[] file) {
    return new Jpx(file, Jpx.Hints.NONE).colors(1, false, BUDGET);
  }
}
