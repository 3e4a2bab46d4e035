package io.pdfworks.engine.analysis.pictures;

import io.pdfworks.engine.FileType;
import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Samples;
import io.pdfworks.engine.image.jpeg.Jpeg;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.image.png.Png;
import io.pdfworks.engine.image.tiff.Exif;
import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.prose.Picture;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.view.View;
import java.nio.charset.StandardCharsets;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/**
 * An image as a page shows it.
 *
 * @param toImage from the part that shows to the whole image, both as unit squares with their
 *     origins at the top left
 * @param paint the colour of a stencil
 */
record Photograph(COSStream stream, Matrix toImage, int paint) {
  private static final int JPEG_QUALITY = 90;
  private static final int HEAD_OF_JPEG = 4096;

  /** Of a side. So little is not worth decoding a JPEG to crop it. */
  private static final double SLIVER = 0.01;

  /** Null for an image that is flattened to a line. */
  static @Nullable Photograph of(PlacedImage image, Box shown, View view) {
    Matrix fromPage =
        new Matrix(1, 0, 0, -1, 0, 1)
            .then(image.setting().matrix())
            .then(view.fromUser())
            .inverse();
    if (fromPage == null) {
      return null;
    }
    Matrix toImage =
        new Matrix(shown.width(), 0, 0, shown.height(), shown.left(), shown.top()).then(fromPage);
    return new Photograph(image.image(), toImage, Math.max(0, image.setting().fill().rgb()));
  }

  Picture.Image develop(ImageBudget budget) {
    PdfImage image = PdfImage.asShown(stream, budget);
    if (isWhole() && image.isWholeJpeg() && image.colors().channels() <= 3) {
      byte[] file = image.encodedBytes();
      // A PDF ignores the turn that a camera notes there, but other programs obey it.
      if (!new String(file, 0, Math.min(file.length, HEAD_OF_JPEG), StandardCharsets.ISO_8859_1)
          .contains(Exif.SIGNATURE)) {
        return new Picture.Image(FileType.JPEG, file);
      }
    }
    Raster colors = image.display(1);
    Raster alpha = image.alpha();
    if (image.isStencil() && paint != 0) {
      alpha = colors;
      Samples.invert(alpha);
      colors =
          new Raster(
              1, 1, 3, 8, new byte[] {(byte) (paint >> 16), (byte) (paint >> 8), (byte) paint});
    }
    // A mask is often finer than its image.
    int across = Math.max(colors.width(), alpha == null ? 0 : alpha.width());
    int down = Math.max(colors.height(), alpha == null ? 0 : alpha.height());
    int width = pixels(toImage.a() * across, toImage.b() * down);
    int height = pixels(toImage.c() * across, toImage.d() * down);
    colors = sampled(colors, width, height, (byte) 0xff, budget);
    boolean wasLossy =
        image.encoding() == PdfImage.Encoding.JPEG
            || image.encoding() == PdfImage.Encoding.JPEG_2000;
    if (alpha == null && wasLossy && Math.max(width, height) <= Jpeg.LONGEST_SIDE) {
      return new Picture.Image(FileType.JPEG, Jpeg.encode(colors, JPEG_QUALITY, false, budget));
    }
    return new Picture.Image(
        FileType.PNG,
        Png.encode(colors, alpha == null ? null : sampled(alpha, width, height, (byte) 0, budget)));
  }

  private boolean isWhole() {
    return Math.abs(toImage.a() - 1)
            + Math.abs(toImage.d() - 1)
            + Math.abs(toImage.b())
            + Math.abs(toImage.c())
        < 2 * SLIVER;
  }

  private static int pixels(double across, double down) {
    return (int) Math.max(1, Math.sqrt(across * across + down * down) + 0.5);
  }

  /**
   * Each pixel is the nearest of the source, which crops, turns and flips without loss.
   *
   * @param beyond for the corners that a slanted image leaves
   */
  private Raster sampled(Raster source, int width, int height, byte beyond, ImageBudget budget) {
    if (isWhole() && source.width() == width && source.height() == height) {
      return source;
    }
    int channels = source.channels();
    Raster result = budget.raster(width, height, channels, 8);
    Matrix toSource =
        Matrix.scaling(1.0 / width, 1.0 / height)
            .then(toImage)
            .then(Matrix.scaling(source.width(), source.height()));
    for (int y = 0, to = 0; y < height; y++) {
      budget.checkpoint();
      for (int x = 0; x < width; x++) {
        double column = toSource.x(x + 0.5, y + 0.5);
        double row = toSource.y(x + 0.5, y + 0.5);
        boolean isInside =
            column >= 0 && column < source.width() && row >= 0 && row < source.height();
        int from = isInside ? (((int) row) * source.width() + (int) column) * channels : 0;
        for (int channel = 0; channel < channels; channel++) {
          result.samples()[to++] = isInside ? source.samples()[from + channel] : beyond;
        }
      }
    }
    return result;
  }
}
