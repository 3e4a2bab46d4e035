package io.pdfworks.engine.image.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Answer;
import io.pdfworks.engine.Monitor;
import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.Run;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.tiff.TiffFile;
import io.pdfworks.engine.run.Progress;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageWriteParam;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JpegPictureTest {
  @ParameterizedTest
  @ValueSource(ints = {ImageWriteParam.MODE_DISABLED, ImageWriteParam.MODE_DEFAULT})
  void allButThePictureIsDroppedAndThatIsUntouched(int progressive) throws IOException {
    byte[] plain =
        Images.write(
            "jpeg",
            (param, _) -> param.setProgressiveMode(progressive),
            Images.random(Images.Kind.RGB, 40, 30, 1));
    String photo =
        with(
            plain,
            segment(0xe1, "Exif\0\0GPS")
                + segment(0xed, "IPTC")
                + segment(0xfe, "note")
                + segment(0xe0, "JFXX\0thumb"));

    Answer answer = Images.toPdf(Pdf.bytes(photo + "video".repeat(2000)));

    assertThat(Images.storedData(answer)).isEqualTo(plain);
    assertThat(answer.everything()).doesNotContain("GPS", "video");
    assertThat(answer.warnings()).containsExactly("image_data_dropped");
  }

  /** The picture is 32 by 16, and white only in the 8 by 8 of its first corner. */
  @ParameterizedTest
  @CsvSource({
    "1, 32, 4, 4",
    "2, 32, 28, 4",
    "3, 32, 28, 12",
    "4, 32, 4, 12",
    "5, 16, 4, 4",
    "6, 16, 12, 4",
    "7, 16, 12, 28",
    "8, 16, 4, 28"
  })
  void thePageShowsItAsExifSays(int orientation, int width, int x, int y) throws IOException {
    BufferedImage image = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 64).forEach(at -> image.setRGB(at % 8, at / 8, 0xffffff));
    String exif = new String(TiffFile.bytes(new TiffFile().with(274, orientation)), ISO_8859_1);

    Answer answer =
        Images.toPdf(
            Pdf.bytes(with(Images.write("jpeg", image), segment(0xe1, "Exif\0\0" + exif))));

    BufferedImage page = new PDFRenderer(answer.document()).renderImageWithDPI(0, 96);
    assertThat(page.getWidth()).isEqualTo(width);
    assertThat(page.getRGB(x, y) & 0xff).isGreaterThan(240);
    assertThat(page.getRGB(width - x, y) & 0xff).isLessThan(15);
  }

  @Test
  void aProfileInSeveralPartsBecomesTheColourSpace() throws IOException {
    byte[] profile = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
    String text = new String(profile, ISO_8859_1);
    String parts =
        segment(0xe2, "ICC_PROFILE\0\2\2" + text.substring(99))
            + segment(0xe2, "ICC_PROFILE\0\1\2" + text.substring(0, 99));

    Answer answer = Images.toPdf(Pdf.bytes(with(small(), parts)));

    COSStream kept = (COSStream) answer.at("Pages/Kids/0/Resources/XObject/Picture/ColorSpace/1");
    assertThat(kept.createInputStream().readAllBytes()).isEqualTo(profile);
  }

  @Test
  void inksBehindAdobesMarkerAreInverted() throws IOException {
    Raster inks = new Raster(1, 1, 4, 8, new byte[4]);
    byte[] jpeg = Jpeg.encode(inks, 90, false, new ImageBudget(1, new Progress(Monitor.NONE)));

    Answer answer = Images.toPdf(Pdf.bytes(with(jpeg, segment(0xee, "Adobe\0d\0\0\0\0\0"))));

    assertThat(Images.on(answer, 1).getDecode().toFloatArray())
        .containsExactly(1, 0, 1, 0, 1, 0, 1, 0);
  }

  @Test
  void removingMetadataReachesIntoAPdfsPhotos() throws IOException {
    Pdf pdf =
        Pdf.of("a", 1).page(1, "/Resources<</XObject<</Picture 1000 0 R>>>>").stream(
            1000,
            "/Subtype/Image/Width 8/Height 8/BitsPerComponent 8/ColorSpace/DeviceRGB/Filter[/DCTDecode]",
            with(small(), segment(0xe1, "Exif\0\0GPS")));

    assertThat(Images.storedData(Run.tool("metadata", "{'action': 'remove'}", pdf)))
        .isEqualTo(small());
  }

  private static byte[] small() throws IOException {
    return Images.write("jpeg", Images.random(Images.Kind.RGB, 8, 8, 1));
  }

  private static String with(byte[] jpeg, String segments) {
    return new StringBuilder(new String(jpeg, ISO_8859_1)).insert(2, segments).toString();
  }

  private static String segment(int marker, String content) {
    int length = content.length() + 2;
    return "\u00ff" + (char) marker + (char) (length >> 8) + (char) (length & 0xff) + content;
  }
}
