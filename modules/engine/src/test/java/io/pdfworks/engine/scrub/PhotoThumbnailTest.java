package io.pdfworks.engine.scrub;

import static io.pdfworks.engine.scrub.Subject.scrubbed;
import static io.pdfworks.engine.scrub.Subject.terms;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.redact.findings.Place;
import io.pdfworks.engine.redact.findings.Survivor;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PhotoThumbnailTest {
  private static final String EXIF = "Exif\0\0II*\0\10\0\0\0\0\0";

  static Stream<Arguments> thumbnails() throws IOException {
    return Stream.of(
        Arguments.of("EXIF", withSegment(1, EXIF + "\0\0\0\0" + plain())),
        Arguments.of("EXIF, not compressed", withSegment(1, EXIF + "\16\0\0\0\0\0rgb")),
        Arguments.of("Photoshop", withSegment(13, "Photoshop 3.0\0" + plain())),
        Arguments.of("XMP", withSegment(1, "http://ns.adobe.com/xap/1.0/\0<xmp:Thumbnails>")),
        Arguments.of("JFXX", withSegment(0, "JFXX\0\23\1\1rgb")),
        Arguments.of("MPF", withSegment(2, "MPF\0") + plain()),
        Arguments.of("JFIF", plain().replaceFirst("(?s)\0\20(JFIF.{8})\0\0", "\0\23$1\1\1rgb")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("thumbnails")
  void itGoesThoughNothingMatchesAndTheScanFindsItUntilThen(String kind, String jpeg)
      throws IOException {
    assertThat(new Subject(placed(jpeg, "")).survivors(terms("zebulon"), false))
        .as(kind)
        .extracting(Survivor::place)
        .containsExactly(Place.THUMBNAILS);

    assertThat(bytesOf(scrubbedPhoto(jpeg, ""))).isEqualTo(plain());
  }

  @Test
  void exifWithoutAThumbnailStays() throws IOException {
    String jpeg = withSegment(1, EXIF + "\0\0\0\0");

    assertThat(bytesOf(scrubbedPhoto(jpeg, ""))).isEqualTo(jpeg);
  }

  @Test
  void aPhotoLosesItsEditorDataAsWell() throws IOException {
    COSStream photo = scrubbedPhoto(withSegment(1, plain()), "/PieceInfo<</A<</Private(b)>>>>");

    assertThat(photo.containsKey("PieceInfo")).isFalse();
    assertThat(bytesOf(photo)).isEqualTo(plain());
  }

  private static String plain() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY), "jpeg", out);
    return out.toString(ISO_8859_1);
  }

  private static String withSegment(int application, String content) throws IOException {
    int length = content.length() + 2;
    char[] head = {0xff, (char) (0xe0 + application), (char) (length >> 8), (char) (length & 0xff)};
    return new StringBuilder(plain()).insert(2, new String(head) + content).toString();
  }

  private static Pdf placed(String jpeg, String entries) {
    return Pdf.of("p", 1).page(1, "/Resources<</XObject<</I 1000 0 R>>>>").stream(
        1000, "/Subtype/Image/Width 8/Height 8/Filter/DCTDecode" + entries, jpeg);
  }

  private static COSStream scrubbedPhoto(String jpeg, String entries) throws IOException {
    return (COSStream)
        scrubbed(placed(jpeg, entries), terms("zebulon")).at("Pages/Kids/0/Resources/XObject/I");
  }

  private static String bytesOf(COSStream photo) throws IOException {
    return new String(photo.createRawInputStream().readAllBytes(), ISO_8859_1);
  }
}
