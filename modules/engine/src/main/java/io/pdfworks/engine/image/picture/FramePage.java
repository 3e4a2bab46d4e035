package io.pdfworks.engine.image.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Decimal;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.cos.NewStream;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.image.frame.Frame;
import io.pdfworks.engine.image.frame.Resolution;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObject;

/** Makes the page that shows a frame upright. The pixels themselves are never turned. */
final class FramePage {
  private static final COSName IMAGE = Cos.name("Picture");

  /** A photo or a screenshot has no size of its own, and gets at most a letter sheet's width. */
  private static final double UNMEASURED_SHORT_SIDE = 612;

  private FramePage() {}

  static COSDictionary of(Frame frame, COSObject image, Sheet.Chooser sheets) {
    Resolution resolution = frame.resolution();
    double across = frame.width() * 72.0 / resolution.across();
    double down = frame.height() * 72.0 / resolution.down();
    double scale =
        resolution.isMeasured() ? 1 : Math.min(1, UNMEASURED_SHORT_SIDE / Math.min(across, down));
    Matrix upright = upright(frame.orientation());
    boolean liesOnItsSide = upright.a() == 0;
    double width = scale * (liesOnItsSide ? down : across);
    double height = scale * (liesOnItsSide ? across : down);
    Sheet sheet = sheets.forPicture(width, height);

    COSDictionary images = new COSDictionary();
    images.setItem(IMAGE, image);
    COSDictionary resources = new COSDictionary();
    resources.setItem(COSName.XOBJECT, images);
    COSDictionary page = Cos.ofType(COSName.PAGE);
    page.setItem(COSName.MEDIA_BOX, Decimal.array(0, 0, sheet.width(), sheet.height()));
    page.setItem(COSName.RESOURCES, resources);
    page.setItem(COSName.CONTENTS, drawing(upright.then(sheet.place(width, height))).toObject());
    return page;
  }

  private static NewStream drawing(Matrix m) {
    String numbers =
        Stream.of(m.a(), m.b(), m.c(), m.d(), m.e(), m.f())
            .map(Decimal::spell)
            .collect(Collectors.joining(" "));
    return new NewStream(
        ("q " + numbers + " cm /" + Text.of(IMAGE) + " Do Q").getBytes(ISO_8859_1));
  }

  /** Turns or mirrors the unit square onto itself, as EXIF's number says. */
  private static Matrix upright(int orientation) {
    return switch (orientation) {
      case 2 -> new Matrix(-1, 0, 0, 1, 1, 0);
      case 3 -> new Matrix(-1, 0, 0, -1, 1, 1);
      case 4 -> new Matrix(1, 0, 0, -1, 0, 1);
      case 5 -> new Matrix(0, -1, -1, 0, 1, 1);
      case 6 -> new Matrix(0, -1, 1, 0, 0, 1);
      case 7 -> new Matrix(0, 1, 1, 0, 0, 0);
      case 8 -> new Matrix(0, 1, -1, 0, 1, 0);
      default -> Matrix.IDENTITY;
    };
  }
}
