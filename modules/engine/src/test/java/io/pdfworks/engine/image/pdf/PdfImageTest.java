package io.pdfworks.engine.image.pdf;

import static io.pdfworks.engine.image.Rasters.BUDGET;
import static io.pdfworks.engine.image.Rasters.assertUnreadable;
import static io.pdfworks.engine.image.Rasters.meanError;
import static io.pdfworks.engine.image.Rasters.samplesOf;
import static io.pdfworks.engine.image.pdf.ImageObjects.image;
import static io.pdfworks.engine.image.pdf.ImageObjects.stream;
import static org.assertj.core.api.Assertions.assertThat;

import io.pdfworks.engine.Pdf;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.image.ImageIo;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Rasters;
import io.pdfworks.engine.image.UnreadableImageException.Reason;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.jbig2.StandardExample;
import java.io.IOException;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PdfImageTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /ColorSpace/DeviceGray/BitsPerComponent 1 | 40 | 00ff
          /ColorSpace/DeviceGray/BitsPerComponent 2 | 60 | 55aa
          /ColorSpace[/CalGray<<>>]/BitsPerComponent 4 | 3c | 33cc
          /ColorSpace/DeviceGray/BitsPerComponent 16 | 1212 fefe | 12fe
          /ColorSpace/DeviceGray/Decode[1 0] | 00 f0 | ff0f
          /ImageMask true | 40 | 00ff
          /ImageMask true/Decode[1 0] | 40 | ff00
          /ColorSpace/DeviceRGB/Decode[1 0 0 1 0 0.2] | 0010ff ff2000 | ff1033002000
          /ColorSpace[/CalRGB<<>>]/BitsPerComponent 2 | 1b c0 | 0055aaffff00
          /ColorSpace/DeviceCMYK | 00000000 000000ff | ffffff231f20
          /ColorSpace[/Indexed/DeviceRGB 1<010203 040506>] | 00 09 | 010203040506
          /ColorSpace[/Indexed/DeviceRGB 2<010203 04>] | 01 02 | 040000000000
          /ColorSpace[/Indexed/DeviceGray 3<0a0b0c0d>]/BitsPerComponent 2/Decode[3 0] | 20 | 0d0b
          /ColorSpace[/Lab<</Range[-128 127 -128 127]>>] | ff8080 808080 | ffffff777777
          /Filter/ASCIIHexDecode/ColorSpace/DeviceGray | 34 31 34 32 | 4142
          """)
  void twoPixelsShowAsTheirDepthDecodeAndColourSpaceSay(String entries, String data, String shown) {
    assertThat(HexFormat.of().formatHex(image(2, entries, data).display(1).samples()))
        .isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "ff000000,00aeef",
    "00ff0000,ec008c",
    "0000ff00,fff200",
    "00ffff00,ed1c24",
    "ffff0000,2e3192",
    "00000080,939598"
  })
  void inksLookAsTheyDoInPrint(String inks, String swop) {
    int[] expected = samplesOf(image(1, "/ColorSpace/DeviceRGB", swop).display(1));

    assertThat(meanError(samplesOf(image(1, "/ColorSpace/DeviceCMYK", inks).display(1)), expected))
        .isLessThan(6);
  }

  @Test
  void labRedIsRed() {
    int[] shown =
        samplesOf(image(1, "/ColorSpace[/Lab<</Range[-128 127 -128 127]>>]", "8ad1c6").display(1));

    assertThat(meanError(shown, new int[] {255, 0, 0})).isLessThan(1.5);
  }

  @Test
  void aProfileCountsByItsChannelsOrItsAlternate() {
    assertThat(image(1, "/ColorSpace[/ICCBased/0]", "", stream("/N 4", "")).colors().kind())
        .isEqualTo(ColorModel.Kind.CMYK);
    assertThat(
            image(1, "/ColorSpace[/ICCBased/0]", "", stream("/N 3/Alternate[/Lab<<>>]", ""))
                .colors()
                .kind())
        .isEqualTo(ColorModel.Kind.LAB);
  }

  @Test
  void samplesAreAsStoredWithoutWhatTrailsThem() {
    assertThat(image(2, "/ColorSpace/DeviceGray/Decode[1 0]", "0102 0a").samples(2).samples())
        .containsExactly(1, 2);
  }

  @Test
  void eachKindOfMaskGivesOpacity() {
    COSStream soft = stream("/Width 3/Height 1/ColorSpace/DeviceGray/Decode[1 0]", "00 40 ff");
    COSStream stencil = stream("/Width 2/Height 1/ImageMask true", "40");

    assertThat(samplesOf(image(1, "/SMask/0", "00", soft).alpha())).containsExactly(255, 191, 0);
    assertThat(samplesOf(image(1, "/Mask/0", "00", stencil).alpha())).containsExactly(255, 0);
    assertThat(
            samplesOf(
                image(2, "/ColorSpace/DeviceRGB/Mask[0 5 9 9 0 255]", "0509ee 0508ee").alpha()))
        .containsExactly(0, 255);
    assertThat(image(1, "/Mask/None", "00").alpha()).isNull();
  }

  @Test
  void aMatteIsTakenOutOfTheColours() {
    COSStream soft = stream("/Width 1/Height 1/ColorSpace/DeviceGray/Matte[1 1 0]", "33");

    assertThat(samplesOf(image(1, "/ColorSpace/DeviceRGB/SMask/0", "ffcc14", soft).display(1)))
        .containsExactly(255, 0, 100);
  }

  @Test
  void aJpegIsFoundBehindOtherFiltersAndShrinks() throws IOException {
    byte[] jpeg = ImageIo.jpeg(Rasters.photograph(new Random(1), 20, 12, 3));
    byte[] deflated = Pdf.bytes(Pdf.deflated(jpeg));
    PdfImage image =
        PdfImage.of(stream("/Width 20/Height 12/Filter[/FlateDecode/DCTDecode]", deflated), BUDGET);

    assertThat(image.encodedBytes()).isEqualTo(jpeg);
    assertThat(image.colors().kind()).isEqualTo(ColorModel.Kind.RGB);
    assertThat(image.samples(8)).extracting(Raster::width, Raster::height).containsExactly(3, 2);
  }

  @Test
  void faxDataComesBackByTheParametersThatWerePacked() {
    Raster scan = Rasters.noise(new Random(1), 32, 5, 1, 1);
    NewStream stream = Fax.encodeG4(scan).toStream();
    stream.addAll(stream("/Width 32/Height 5/ImageMask true", ""));

    assertThat(PdfImage.of(stream, BUDGET).samples(1).samples()).isEqualTo(scan.samples());
  }

  @Test
  void jbig2FindsItsSharedSymbols() {
    COSStream stream =
        stream(
            "/Width 64/Height 56/Filter/JBIG2Decode/DecodeParms<</JBIG2Globals/0>>",
            StandardExample.HUFFMAN_PAGE,
            stream("", StandardExample.GLOBALS));

    assertThat(samplesOf(PdfImage.of(stream, BUDGET).display(1))).startsWith(255).contains(0);
  }

  @ParameterizedTest
  @CsvSource({
    "4, /ColorSpace/DeviceGray, CORRUPT, cut off",
    "0, /ColorSpace/DeviceGray, CORRUPT, no width",
    "1, /BitsPerComponent 3, CORRUPT, depth",
    "1, /ColorSpace/Pattern, CORRUPT, colour space",
    "1, /ColorSpace[/Indexed/DeviceRGB], CORRUPT, colour space",
    "300000000, /ImageMask true, TOO_LARGE, 250 megapixels",
    "1, /ColorSpace/DeviceRGB/Filter/JPXDecode, CORRUPT, JPEG 2000",
    "1, /Filter/Other, UNSUPPORTED, not known"
  })
  void whatCannotBeReadSaysWhy(int width, String entries, Reason reason, String words) {
    assertUnreadable(() -> image(width, entries, "000000").samples(1), reason, words);
  }

  @Test
  void aColourSpaceThatHoldsItselfIsRefused() {
    COSStream profile = stream("", "");
    profile.setItem(COSName.ALTERNATE, Cos.array(List.of(COSName.ICCBASED, profile)));

    assertUnreadable(
        () -> image(1, "/ColorSpace[/ICCBased/0]", "00", profile).colors(),
        Reason.CORRUPT,
        "colour space");
  }
}
