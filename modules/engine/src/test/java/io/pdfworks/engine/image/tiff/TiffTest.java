package io.pdfworks.engine.image.tiff;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.image.picture.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageWriteParam;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TiffTest {
  private static final List<String> FOR_ANY = List.of("LZW", "ZLib", "Deflate", "PackBits");
  private static final List<String> FOR_FAXES = List.of("CCITT RLE", "CCITT T.4", "CCITT T.6");

  @Property(seed = "1", tries = 150)
  void whatImageIoWritesBecomesTheSamePixels(
      @ForAll Images.Kind kind,
      @ForAll @IntRange(min = 1, max = 90) int width,
      @ForAll @IntRange(max = 4) int compression,
      @ForAll boolean tiled,
      @ForAll boolean lowByteFirst)
      throws IOException {
    BufferedImage image = Images.random(kind, width, 37, width);

    byte[] tiff =
        Images.write(
            "tiff",
            (param, out) -> {
              out.setByteOrder(lowByteFirst ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
              FOR_ANY.stream()
                  .skip(compression)
                  .findFirst()
                  .ifPresent(type -> Images.compress(param, type));
              tile(param, tiled);
            },
            image);

    assertThat(Images.difference(Images.shown(tiff), image))
        .isLessThanOrEqualTo(kind.name().endsWith("16") ? 1 : 0);
  }

  @Property(seed = "2", tries = 30)
  void everyPageOfAFaxStaysAFax(
      @ForAll @IntRange(min = 40, max = 300) int width, @ForAll @IntRange(max = 2) int compression)
      throws IOException {
    BufferedImage first = blots(width, 37);
    BufferedImage second = blots(50, width);

    Answer answer =
        Images.toPdf(
            Images.write(
                "tiff",
                (param, _) -> Images.compress(param, FOR_FAXES.get(compression)),
                first,
                second));

    assertThat(Images.difference(Images.on(answer, 1).getImage(), first)).isZero();
    assertThat(Images.difference(Images.on(answer, 2).getImage(), second)).isZero();
    assertThat(Images.on(answer, 2).getStream().getFilters())
        .containsExactly(COSName.CCITTFAX_DECODE);
  }

  @Test
  void lzwFillsItsTableAndStartsAgain() throws IOException {
    BufferedImage image = Images.random(Images.Kind.RGB, 3000, 8, 1);

    byte[] tiff = Images.write("tiff", (param, _) -> Images.compress(param, "LZW"), image);

    assertThat(Images.difference(Images.shown(tiff), image)).isZero();
  }

  @ParameterizedTest
  @CsvSource({"false, DCTDecode", "true, FlateDecode"})
  void jpegStripsAreJoinedAndTilesAreDecoded(boolean tiled, String filter) throws IOException {
    byte[] tiff =
        Images.write(
            "tiff",
            (param, _) -> {
              Images.compress(param, "JPEG");
              tile(param, tiled);
            },
            Images.random(Images.Kind.GRAY_8, 1000, 100, 1));

    Answer answer = Images.toPdf(tiff);

    assertThat(Images.on(answer, 1).getStream().getFilters()).containsExactly(Cos.name(filter));
    assertThat(Images.difference(Images.on(answer, 1).getImage(), Images.read(tiff))).isLessThan(3);
  }

  @Test
  void aJpegOfTheWithdrawnKindIsFound() throws IOException {
    byte[] jpeg = Images.write("jpeg", Images.random(Images.Kind.RGB, 20, 20, 1));
    byte[] tiff = TiffFile.bytes(TiffFile.of(20, 20, 6, 3).with(259, 6).with(513, 8).strip(jpeg));

    assertThat(Images.difference(Images.shown(tiff), Images.read(jpeg))).isZero();
  }

  static Stream<Object[]> rarerLayouts() {
    byte[] differences = Pdf.bytes(Pdf.deflated(new byte[] {1, 2, 3, 1, 1, -1}));
    return Stream.of(
        new Object[] {
          "planes",
          TiffFile.of(2, 1, 2, 3).with(284, 2).strip(1, 4).strip(2, 5).strip(3, 6),
          0xff010203,
          0xff040506
        },
        new Object[] {
          "predictor",
          TiffFile.of(2, 1, 2, 3).with(259, 8).with(317, 2).strip(differences),
          0xff010203,
          0xff020302
        },
        new Object[] {"white is 0", TiffFile.of(2, 1, 0, 1).strip(0, 255), 0xffffffff, 0xff000000},
        new Object[] {
          "fill order",
          TiffFile.of(2, 1, 1, 1).with(258, 1).with(266, 2).strip(1),
          0xffffffff,
          0xff000000
        },
        new Object[] {
          "premultiplied",
          TiffFile.of(2, 1, 1, 2).with(338, 1).strip(51, 51, 0, 9),
          0x33ffffff,
          0x09000000
        },
        new Object[] {
          "spot channel",
          TiffFile.of(2, 1, 2, 4).with(338, 0).strip(1, 2, 3, 0, 4, 5, 6, 0),
          0xff010203,
          0xff040506
        },
        new Object[] {
          "YCbCr",
          TiffFile.of(2, 1, 6, 3).with(530, 1, 1).strip(9, 128, 128, 76, 85, 255),
          0xff090909,
          0xfffe0000
        });
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("rarerLayouts")
  void readsRarerLayouts(String name, TiffFile tiff, int left, int right) throws IOException {
    assertThat(Images.shown(TiffFile.bytes(tiff)).getRGB(0, 0, 2, 1, null, 0, 2))
        .as(name)
        .containsExactly(left, right);
  }

  @ParameterizedTest
  @CsvSource({"5, 4, DeviceCMYK, 01020304", "8, 3, Lab, 018283"})
  void inksAndLabKeepTheirColourSpace(int photometric, int samples, String space, String stored)
      throws IOException {
    Answer answer =
        Images.toPdf(TiffFile.bytes(TiffFile.of(1, 1, photometric, samples).strip(1, 2, 3, 4)));

    assertThat(Images.on(answer, 1).getColorSpace().getName()).isEqualTo(space);
    assertThat(Images.on(answer, 1).createInputStream().readAllBytes())
        .asHexString()
        .isEqualTo(stored);
  }

  @Test
  void thumbnailsAreSkippedAndTallPixelsAreStretchedBeforeTheyAreTurned() throws IOException {
    TiffFile thumbnail = TiffFile.of(1, 1, 1, 1).with(254, 1).strip(0);
    TiffFile page =
        TiffFile.of(100, 100, 1, 1)
            .with(274, 6)
            .with(282, 200)
            .with(283, 100)
            .strip(new byte[10_000]);

    Answer answer = Images.toPdf(TiffFile.bytes(thumbnail, page));

    assertThat(answer.result.pageCount()).isEqualTo(1);
    assertThat(answer.document().getPage(0).getMediaBox().toString())
        .isEqualTo(new PDRectangle(72, 36).toString());
  }

  @Test
  void directoriesThatLeadBackToThemselvesEnd() {
    byte[] tiff = TiffFile.bytes(TiffFile.of(1, 1, 1, 1).strip(0));
    ByteBuffer.wrap(tiff).putInt(tiff.length - 4, ByteBuffer.wrap(tiff).getInt(4));

    assertThat(Images.toPdf(tiff).result.pageCount()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "259, 34712, compression",
    "339, 3, floating-point",
    "258, 12, 12 bits",
    "262, 32803, colour"
  })
  void saysWhatItCannotRead(int tag, int value, String cause) {
    ToolException refusal =
        Run.refusal(
            "images-to-pdf",
            "{}",
            TiffFile.bytes(TiffFile.of(1, 1, 1, 1).with(tag, value).strip(0, 0)));

    assertThat(refusal.code()).isEqualTo(ToolException.Code.UNSUPPORTED_FILE_TYPE);
    assertThat(refusal).hasMessageContainingAll(cause, "Save it as a PNG");
  }

  /** Noise would overflow the buffers of ImageIO's fax writers. */
  private static BufferedImage blots(int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_BINARY);
    Random random = new Random(width);
    for (int blot = 0; blot < 5; blot++) {
      image.getGraphics().fillOval(random.nextInt(width), random.nextInt(height), 25, 12);
    }
    return image;
  }

  private static void tile(ImageWriteParam param, boolean tiled) {
    if (tiled) {
      param.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
      param.setTiling(32, 16, 0, 0);
    }
  }
}
