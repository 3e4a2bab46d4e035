package io.pdfworks.engine.image.pdf;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Cos;
import io.pdfworks.engine.cos.Text;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.fax.Fax;
import io.pdfworks.engine.image.fax.FaxSettings;
import io.pdfworks.engine.image.jbig2.Jbig2;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.jpeg.JpegHints;
import io.pdfworks.engine.image.jpx.Jpx;
import io.pdfworks.engine.read.Filters;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSStream;

/** An image's stream, and the codec that its last filter names. */
final class ImageData {
  private static final int FAX_COLUMNS = 1728;

  private final COSStream stream;
  private final ImageBudget budget;
  private final List<COSBase> filters;

  ImageData(COSStream stream, ImageBudget budget) {
    this.stream = stream;
    this.budget = budget;
    filters = Cos.items(stream.getItem(COSName.FILTER));
  }

  int width() {
    return stream.getInt(COSName.WIDTH, 0);
  }

  int height() {
    return stream.getInt(COSName.HEIGHT, 0);
  }

  PdfImage.Encoding encoding() {
    return switch (filters.isEmpty() ? "" : Text.of(filters.get(filters.size() - 1))) {
      case "DCTDecode", "DCT" -> PdfImage.Encoding.JPEG;
      case "JPXDecode" -> PdfImage.Encoding.JPEG_2000;
      case "CCITTFaxDecode", "CCF" -> PdfImage.Encoding.FAX;
      case "JBIG2Decode" -> PdfImage.Encoding.JBIG2;
      default -> PdfImage.Encoding.PLAIN;
    };
  }

  byte[] encodedBytes() {
    return undo(stream, filters.size() - (encoding() == PdfImage.Encoding.PLAIN ? 0 : 1), budget);
  }

  JpegHints jpegHints() {
    return new JpegHints(parameters().getInt(Cos.name("ColorTransform"), -1), height());
  }

  Raster samples(int channels, int bits, int shrink, boolean mayBeCutOff) {
    return switch (encoding()) {
      case PLAIN -> plain(channels, bits);
      case JPEG -> Jpeg.decode(encodedBytes(), jpegHints(), shrink, budget);
      case FAX -> fax();
      case JBIG2 -> jbig2();
      case JPEG_2000 -> jpeg2000().colors(shrink, mayBeCutOff, budget);
    };
  }

  boolean claimsMask() {
    return stream.getInt(Cos.name("SMaskInData"), 0) > 0;
  }

  Jpx jpeg2000() {
    COSBase space = stream.getDictionaryObject(COSName.COLORSPACE);
    Jpx.Hints hints = new Jpx.Hints(0, Jpx.Use.SHADES, claimsMask());
    if (stream.getBoolean(COSName.IMAGE_MASK, false)) {
      hints = new Jpx.Hints(1, Jpx.Use.STENCIL, false);
    } else if (space != null) {
      ColorModel model = ColorSpaces.read(space, budget);
      boolean isIndexed = model.kind() == ColorModel.Kind.INDEXED;
      hints =
          new Jpx.Hints(
              model.channels(), isIndexed ? Jpx.Use.INDEXES : Jpx.Use.SHADES, claimsMask());
    }
    return new Jpx(encodedBytes(), hints);
  }

  /** Of a stream that an image needs: a palette, a function, or shared symbols. */
  static byte[] contentOf(COSStream stream, ImageBudget budget) {
    return undo(stream, Integer.MAX_VALUE, budget);
  }

  private static byte[] undo(COSStream stream, int filterCount, ImageBudget budget) {
    return budget.attempt(() -> {
      Bytes data = Filters.undo(stream, filterCount);
      if (data == null) {
        throw UnreadableImageException.unsupported("is packed in a way that is not known");
      }
      return data.size() == data.array().length ? data.array() : data.toArray();
    });
  }

  private Raster plain(int channels, int bits) {
    if (bits < 1 || 16 % bits != 0) {
      throw UnreadableImageException.corrupt("has a depth that PDF does not allow");
    }
    byte[] data = encodedBytes();
    long size = (((long) width() * channels * bits + 7) / 8) * height();
    if (data.length < size) {
      throw UnreadableImageException.corrupt("is cut off");
    }
    byte[] exact = data.length == size ? data : budget.allocate(size, n -> Arrays.copyOf(data, n));
    return new Raster(width(), height(), channels, bits, exact);
  }

  private Raster fax() {
    COSDictionary parameters = parameters();
    FaxSettings settings =
        new FaxSettings(
            parameters.getInt(COSName.K, 0),
            parameters.getInt(COSName.COLUMNS, FAX_COLUMNS),
            height(),
            parameters.getBoolean(COSName.ENCODED_BYTE_ALIGN, false),
            parameters.getBoolean(COSName.BLACK_IS_1, false));
    Raster coded = Fax.decode(encodedBytes(), settings, budget);
    Raster shown = new Raster(width(), height(), 1, 1, coded.samples());
    if (shown.rowBytes() != coded.rowBytes()) {
      throw UnreadableImageException.corrupt("has another width than its fax data");
    }
    return shown;
  }

  private Raster jbig2() {
    COSStream shared = parameters().getCOSStream(COSName.JBIG2_GLOBALS);
    byte[] globals = shared == null ? new byte[0] : contentOf(shared, budget);
    return Jbig2.decode(encodedBytes(), globals, width(), height(), budget);
  }

  /** Those of the last filter. Some writers give them alone although there are more filters. */
  private COSDictionary parameters() {
    List<COSBase> all = Cos.items(stream.getDictionaryObject(COSName.DECODE_PARMS, COSName.DP));
    int index = Math.min(filters.size(), all.size()) - 1;
    return index >= 0 && Cos.resolve(all.get(index)) instanceof COSDictionary given
        ? given
        : new COSDictionary();
  }
}
