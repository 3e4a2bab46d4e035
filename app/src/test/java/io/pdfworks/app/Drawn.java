package io.pdfworks.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import javax.imageio.ImageIO;

/** Spells out one-page PDFs of 100 by 50 points, and looks at what is drawn of them. */
final class Drawn {
  static final String TO_IMAGES = "/v1/tools/pdf-to-images";

  /** One blue square, as OpenJPEG writes it. */
  static final byte[] BLUE_JPEG_2000 =
      Base64.getMimeDecoder()
          .decode(
              """
              AAAADGpQICANCocKAAAAFGZ0eXBqcDIgAAAAAGpwMiAAAAAtanAyaAAAABZpaGRyAAAACAAAAAgAAwcHAAAAAAAP
              Y29scgEAAAAAABAAAACkanAyY/9P/1EALwAAAAAACAAAAAgAAAAAAAAAAAAAAAgAAAAIAAAAAAAAAAAAAwcBAQcB
              AQcBAf9SAAwAAAABAAMEBAAB/1wADUBASEhQSEhQSEhQ/2QAJQABQ3JlYXRlZCBieSBPcGVuSlBFRyB2ZXJzaW9u
              IDIuNS4w/5AACgAAAAAAIwAB/5PfgAgH34AIB8+0BACAgICAgICAgID/2Q==
              """);

  /** Only the segment that describes a page: 8 by 8, and black unless drawn on. */
  static final byte[] BLACK_JBIG2 =
      HexFormat.of().parseHex("0000000030000100000013" + "00000008000000080000000000000000040000");

  private Drawn() {}

  /** It has no cross-references, so the engine has to mend it. Further objects count from 5. */
  static byte[] page(String entries, String content, String... objects) {
    List<String> all =
        new ArrayList<>(
            List.of(
                "<</Type/Catalog/Pages 2 0 R>>",
                "<</Type/Pages/Count 1/Kids[3 0 R]/MediaBox[0 0 100 50]>>",
                "<</Type/Page/Parent 2 0 R/Contents 4 0 R" + entries + ">>",
                stream("", content.getBytes(ISO_8859_1))));
    all.addAll(List.of(objects));
    var file = new StringBuilder("%PDF-1.7\n");
    for (int i = 0; i < all.size(); i++) {
      file.append(i + 1).append(" 0 obj\n").append(all.get(i)).append("\nendobj\n");
    }
    return file.append("trailer<</Root 1 0 R>>").toString().getBytes(ISO_8859_1);
  }

  static byte[] lettered(String text) {
    return page(
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>",
        "BT /F 10 Tf 10 20 Td (" + text + ") Tj ET");
  }

  /** The image fills the left half, and red the right. */
  static byte[] pageWithImage(String entries, byte[] data) {
    return page(
        "/Resources<</XObject<</I 5 0 R>>>>",
        "q 50 0 0 50 0 0 cm /I Do Q 1 0 0 rg 50 0 50 50 re f",
        stream("/Subtype/Image/Width 8/Height 8" + entries, data));
  }

  static String stream(String entries, byte[] data) {
    return "<<%s/Length %d>>stream\n%s\nendstream"
        .formatted(entries, data.length, new String(data, ISO_8859_1));
  }

  static BufferedImage image(Answer answer) {
    try {
      return ImageIO.read(new ByteArrayInputStream(answer.expect(200).bytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Color colorAt(BufferedImage image, int x, int y) {
    return new Color(image.getRGB(x, y));
  }

  static byte[] png(Color color) {
    var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, color.getRGB());
    var file = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file.toByteArray();
  }
}
