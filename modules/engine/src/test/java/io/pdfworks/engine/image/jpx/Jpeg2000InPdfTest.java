package io.pdfworks.engine.image.jpx;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static io.pdfworks.engine.image.pdf.ImageObjects.stream;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.geometry.Area;
import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.redact.pixels.Eraser;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;

class Jpeg2000InPdfTest {
  private static final List<Area> RIGHT_HALF = List.of(new Area(new Matrix(0.5, 0, 0, 1, 0.5, 0)));

  @Test
  void decodeCountsOnlyBesideAColourSpaceThatFitsTheData() throws IOException {
    byte[] data = JpxFiles.exact(Rasters.of(2, 1, 0, 200));

    assertThat(shown(image(2, 1, "/Decode[1 0]/ColorSpace/DeviceGray", data)))
        .containsExactly(255, 55);
    assertThat(shown(image(2, 1, "/Decode[1 0]", data))).containsExactly(0, 200);
    assertThat(shown(image(2, 1, "/ColorSpace/DeviceRGB", data))).containsExactly(0, 200);
  }

  @Test
  void aMaskInTheDataIsNotLostByWhoeverAsksOnlyForColours() throws IOException {
    COSStream image = image(1, 1, "/SMaskInData 1", JpxFiles.exact(Rasters.of(1, 2, 7, 99)));

    assertThat(samplesOf(PdfImage.asShown(image, BUDGET).alpha())).containsExactly(99);
    assertThatThrownBy(() -> shown(image)).hasMessageContaining("has its mask in");
  }

  @Test
  void erasingKeepsTheRestExactAndGivesTheMaskAnImageOfItsOwn() throws IOException {
    byte[] data = JpxFiles.exact(Rasters.of(4, 2, 1, 10, 2, 20, 3, 30, 4, 40));
    COSStream image = image(4, 1, "/SMaskInData 1", data);
    assertThat(Eraser.isBlank(image, RIGHT_HALF, BUDGET)).isFalse();

    COSStream erased = Eraser.erase(image, RIGHT_HALF, BUDGET);

    assertThat(shown(erased)).containsExactly(1, 2, 2, 2);
    assertThat(shown(erased.getCOSStream(COSName.SMASK))).containsExactly(10, 20, 20, 20);
    assertThat(erased.getItem(COSName.COLORSPACE)).isEqualTo(COSName.DEVICEGRAY);
  }

  @Test
  void aTightlyPackedPhotographBecomesAJpegWhenErased() throws IOException {
    Raster photo = Rasters.photograph(new Random(1), 500, 400, 3);
    COSStream image = image(500, 400, "", JpxFiles.lossy(photo, 0.5));

    COSStream erased = Eraser.erase(image, RIGHT_HALF, BUDGET);

    int[] after = ImageIo.read(erased.createRawInputStream().readAllBytes());
    assertThat(erased.getItem(COSName.FILTER)).isEqualTo(COSName.DCT_DECODE);
    assertThat(Rasters.meanError(Arrays.copyOf(after, 720), Arrays.copyOf(shown(image), 720)))
        .isLessThan(3);
    assertThat(Eraser.isBlank(erased, RIGHT_HALF, BUDGET)).isTrue();
  }

  @Test
  void extractImagesTurnsItIntoAPngWithItsAlpha() throws IOException {
    Raster photo = Rasters.photograph(new Random(2), 40, 40, 4);
    Pdf pdf = page(40, "/SMaskInData 1", JpxFiles.exact(photo));

    assertThat(ImageIo.read(Run.tool("extract-images", "{\"format\":\"png\"}", pdf).bytes))
        .isEqualTo(samplesOf(photo));
  }

  @Test
  void aBlankScanIsFoundButNotIfItIsCutOff() throws IOException {
    Random random = new Random(3);
    byte[] paper = JpxFiles.exact(Rasters.of(200, 1, random.ints(40_000, 240, 243).toArray()));
    Pdf cut = page(200, "", Arrays.copyOf(paper, paper.length / 2));

    assertThat(Run.refusal("remove-blank-pages", "", page(200, "", paper).bytes()))
        .hasMessageContaining("blank");
    assertThat(Run.tool("remove-blank-pages", "", cut).warnings()).contains("images_skipped");
  }

  private static Pdf page(int side, String entries, byte[] data) {
    return Pdf.of("p", 1)
        .add(2, "/MediaBox[0 0 612 792]/Resources<</XObject<</Im 1000 0 R>>>>")
        .content(1, "612 0 0 792 0 0 cm /Im Do")
        .stream(
            1000,
            "/Subtype/Image/Filter/JPXDecode/Width " + side + "/Height " + side + entries,
            new String(data, ISO_8859_1));
  }

  private static COSStream image(int width, int height, String entries, byte[] data) {
    return stream("/Filter/JPXDecode/Width " + width + "/Height " + height + entries, data);
  }

  private static int[] shown(COSStream image) {
    return samplesOf(PdfImage.of(image, BUDGET).display(1));
  }
}
