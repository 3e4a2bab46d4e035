package io.pdfworks.engine.tools.images;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.pdf.ColorModel;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.image.png.Png;

/** One image of a PDF as a file of its own, which looks as the image does on the page. */
final class ImageExport {
  enum Format {
    ORIGINAL,
    PNG,
    JPEG
  }

  private static final int JPEG_QUALITY = 92;

  private final PdfImage image;
  private final ImageBudget budget;
  private final boolean copies;
  private final String extension;

  ImageExport(PdfImage image, Format format, ImageBudget budget) {
    this.image = image;
    this.budget = budget;
    if (format == Format.ORIGINAL && image.encoding() == PdfImage.Encoding.JPEG_2000) {
      copies = true;
      extension = extensionOfJpeg2000(image.encodedBytes());
    } else {
      copies = format != Format.PNG && image.isWholeJpeg();
      extension = copies || format == Format.JPEG ? "jpg" : "png";
    }
  }

  String extension() {
    return extension;
  }

  String mediaType() {
    return switch (extension) {
      case "jpg" -> FileType.JPEG.mediaType();
      case "png" -> FileType.PNG.mediaType();
      case "jp2" -> "image/jp2";
      default -> "image/j2c";
    };
  }

  boolean losesTransparency() {
    return !extension.equals("png") && (copies ? image.hasMaskBeside() : image.hasMask());
  }

  /** Throws if the image cannot be read. */
  void verify() {
    if (!copies) {
      colors();
      image.alpha();
    } else if (image.encoding() == PdfImage.Encoding.JPEG) {
      Jpeg.verify(image.encodedBytes(), budget);
    }
  }

  byte[] bytes() {
    if (copies) {
      return image.encodedBytes();
    }
    Raster colors = colors();
    Raster alpha = image.alpha();
    if (alpha != null) {
      // A mask is often finer than its image: the letters of a scan over a blur of their colours.
      int width = Math.max(colors.width(), alpha.width());
      int height = Math.max(colors.height(), alpha.height());
      colors = sized(colors, width, height);
      alpha = sized(alpha, width, height);
    }
    if (extension.equals("png")) {
      return Png.encode(colors, alpha);
    }
    if (alpha != null) {
      layOnWhite(colors, alpha.samples());
    }
    return Jpeg.encode(colors, JPEG_QUALITY, false, budget);
  }

  /** A PNG keeps the depth of a scan, or of a 16-bit photograph. */
  private Raster colors() {
    if (extension.equals("png") && image.bits() != 8 && !image.hasMask() && pngHasItsLayout()) {
      Raster samples = image.samples(1);
      if (image.decodesInverted()) {
        Samples.invert(samples);
      }
      return samples;
    }
    return image.display(1);
  }

  private boolean pngHasItsLayout() {
    ColorModel.Kind kind = image.colors().kind();
    return (kind == ColorModel.Kind.GRAY || (kind == ColorModel.Kind.RGB && image.bits() == 16))
        && (image.decodesAsStored() || image.decodesInverted());
  }

  private Raster sized(Raster raster, int width, int height) {
    return raster.width() == width && raster.height() == height
        ? raster
        : Resample.area(raster, width, height, budget);
  }

  private static void layOnWhite(Raster colors, byte[] alphas) {
    byte[] samples = colors.samples();
    for (int i = 0; i < samples.length; i++) {
      int darkness = ~samples[i] & 0xff;
      samples[i] = (byte) ~((darkness * (alphas[i / colors.channels()] & 0xff) + 127) / 255);
    }
  }

  /** PDF takes both the JP2 file and the bare code stream that is inside one. */
  private static String extensionOfJpeg2000(byte[] data) {
    String head = new String(data, 0, Math.min(data.length, 8), ISO_8859_1);
    if (head.startsWith("jP", 4)) {
      return "jp2";
    }
    if (head.startsWith("\u00ffO")) {
      return "j2c";
    }
    throw UnreadableImageException.corrupt("does not start as JPEG 2000 does");
  }
}
