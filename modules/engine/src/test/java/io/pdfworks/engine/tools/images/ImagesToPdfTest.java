package io.pdfworks.engine.tools.images;

import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Limits;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Request;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.Source;
import io.pdfworks.engine.ToolException;
import io.pdfworks.engine.image.picture.Images;
import io.pdfworks.engine.image.tiff.TiffFile;
import io.pdfworks.engine.image.webp.WebPTest;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImagesToPdfTest {
  private static final List<byte[]> OF_EVERY_KIND = ofEveryKind();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          600  | 300  | 300 | {}                                            | 144 72     | 144 0 0 72 0 0
          600  | 300  | 300 | {'margin': 10}                                | 164 92     | 144 0 0 72 10 10
          600  | 300  | 300 | {'orientation': 'portrait'}                   | 72 144     | 72 0 0 36 0 54
          600  | 300  | 300 | {'paper': 'letter', 'margin': 36}             | 792 612    | 720 0 0 360 36 126
          600  | 300  | 300 | {'paper': 'letter', 'orientation': 'portrait'} | 612 792    | 612 0 0 306 0 243
          400  | 200  | 0   | {}                                            | 300 150    | 300 0 0 150 0 0
          1600 | 1200 | 72  | {}                                            | 816 612    | 816 0 0 612 0 0
          9000 | 90   | 30  | {}                                            | 14400 144  | 14400 0 0 144 0 0
          1    | 2    | 600 | {}                                            | 3 6        | 3 0 0 6 0 0
          """)
  void placesThePictureOnItsPage(
      int width, int height, int dpi, String options, String size, String matrix)
      throws IOException {
    byte[] blank = Pdf.bytes(Pdf.deflated(new byte[width * height]));
    TiffFile tiff = TiffFile.of(width, height, 1, 1).with(259, 8).with(282, dpi).strip(blank);

    PDPage page = Run.tool("images-to-pdf", options, TiffFile.bytes(tiff)).document().getPage(0);

    PDRectangle box = page.getMediaBox();
    assertThat(Math.round(box.getWidth()) + " " + Math.round(box.getHeight())).isEqualTo(size);
    assertThat(page.getContents()).hasContent("q " + matrix + " cm /Picture Do Q");
  }

  @Test
  void picturesBecomePagesInOrderAndNameTheResult() throws IOException {
    List<Source> files = new ArrayList<>();
    for (int width = 1; width <= 3; width++) {
      files.add(
          Source.of(
              "scan.v" + width + ".PNG",
              Images.write("png", Images.random(Images.Kind.RGB, width, 1, 1))));
    }

    Answer answer =
        Run.request(
            Limits.DEFAULT, Monitor.NONE, new Request("images-to-pdf", files, "{}", Run.NOW));

    assertThat(answer.result.filename()).isEqualTo("scan.v1.pdf");
    for (int page = 1; page <= 3; page++) {
      assertThat(Images.on(answer, page).getWidth()).isEqualTo(page);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ftypheic....mif1heic, Export it as a JPEG",
    "ftypmif1....mif1avif, is an AVIF image",
    "%PDF-1.7, Use merge",
    "<svg></svg>, Choose a JPEG"
  })
  void saysWhatToDoWithOtherFiles(String start, String advice) {
    ToolException refusal =
        Run.refusal("images-to-pdf", "{}", OF_EVERY_KIND.get(0), Pdf.bytes("\0\0\0\30" + start));

    assertThat(refusal.code()).isEqualTo(ToolException.Code.UNSUPPORTED_FILE_TYPE);
    assertThat(refusal.param()).isEqualTo("file[1]");
    assertThat(refusal).hasMessageContaining(advice);
  }

  @Test
  void anOversizedPictureIsRefusedByItsHeader() {
    ToolException refusal =
        Run.refusal(
            "images-to-pdf", "{}", TiffFile.bytes(TiffFile.of(60_000, 60_000, 1, 1).strip(0)));

    assertThat(refusal.code()).isEqualTo(ToolException.Code.LIMIT_EXCEEDED);
    assertThat(refusal).hasMessageContaining("250 megapixels");
  }

  @Test
  void aFileOfAnyKindThatIsCutOffIsCorrupt() {
    for (byte[] file : OF_EVERY_KIND) {
      for (int tenths = 1; tenths <= 9; tenths++) {
        byte[] start = Arrays.copyOf(file, file.length * tenths / 10);

        assertThat(Run.refusal("images-to-pdf", "{}", start).code())
            .isEqualTo(ToolException.Code.CORRUPT_FILE);
      }
    }
  }

  @Property(seed = "1", tries = 600)
  void damageAnywhereGivesPagesOrARefusalThatNamesTheFile(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = OF_EVERY_KIND.get(random.nextInt(OF_EVERY_KIND.size())).clone();
    for (int slips = 0; slips < 3; slips++) {
      file[random.nextInt(random.nextBoolean() ? 200 : file.length)] = (byte) random.nextInt();
    }

    try {
      assertThat(Images.toPdf(file).result.pageCount()).isPositive();
    } catch (ToolException refusal) {
      assertThat(refusal.param()).isEqualTo("file[0]");
    }
  }

  private static List<byte[]> ofEveryKind() {
    BufferedImage image = Images.random(Images.Kind.RGB, 40, 30, 1);
    try {
      return List.of(
          Images.write("png", image),
          Images.write("jpeg", image),
          Images.write("bmp", image),
          Images.write("gif", Images.random(Images.Kind.PALETTE_4, 40, 30, 1)),
          Images.write("tiff", (param, _) -> Images.compress(param, "LZW"), image, image),
          Images.write("tiff", (param, _) -> Images.compress(param, "JPEG"), image),
          WebPTest.fixture("lossless.webp"),
          WebPTest.fixture("lossy-alpha.webp"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
