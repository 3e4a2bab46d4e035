package io.pdfworks.engine.exposure;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.scene.PlacedImage;
import java.util.HashMap;
import java.util.Map;
import org.apache.pdfbox.cos.COSStream;
import org.jspecify.annotations.Nullable;

/** Decodes an image when a point of it is first asked for, and holds on to the latest few. */
final class Bitmaps {
  private static final long MOST_BYTES_HELD = 64L << 20;

  /** A JPEG is decoded smaller as long as it stays about this wide. Print still shows at that. */
  private static final int ENOUGH_WIDTH = 1000;

  private static final int NEARLY_OPAQUE = 230;
  private static final Bitmap UNREADABLE = new Bitmap(null, null, false);

  private record Bitmap(@Nullable Raster colors, @Nullable Raster alpha, boolean isStencil) {
    int alphaAt(double x, double y) {
      return alpha == null ? 0xff : pixel(alpha, x, y) & 0xff;
    }
  }

  private final ImageBudget budget;
  private final Map<COSStream, Bitmap> held = new HashMap<>();
  private long bytesHeld;

  Bitmaps(ImageBudget budget) {
    this.budget = budget;
  }

  /** At a point of its unit square. */
  int colorAt(PlacedImage image, double x, double y) {
    if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
      return Colors.CLEAR;
    }
    Bitmap bitmap = decoded(image.image());
    if (bitmap.colors == null) {
      return Colors.UNKNOWN;
    }
    int alpha = bitmap.alphaAt(x, y);
    int color = pixel(bitmap.colors, x, y);
    if (alpha == 0 || (bitmap.isStencil && color != 0)) {
      return Colors.CLEAR;
    }
    return alpha < NEARLY_OPAQUE
        ? Colors.UNKNOWN
        : bitmap.isStencil ? Colors.of(image.setting().fill()) : color;
  }

  /** What the image holds at a point of the page, however it is painted: its colour on white. */
  int storedAt(PlacedImage image, double x, double y) {
    Matrix toUnit = image.area().toUnit();
    if (toUnit == null || !image.area().contains(x, y)) {
      return Colors.CLEAR;
    }
    Bitmap bitmap = decoded(image.image());
    if (bitmap.colors == null) {
      return Colors.UNKNOWN;
    }
    double u = toUnit.x(x, y);
    double v = toUnit.y(x, y);
    return Colors.onWhite(pixel(bitmap.colors, u, v), bitmap.alphaAt(u, v));
  }

  private Bitmap decoded(COSStream stream) {
    Bitmap bitmap = held.get(stream);
    if (bitmap == null) {
      if (bytesHeld > MOST_BYTES_HELD) {
        held.clear();
        bytesHeld = 0;
      }
      bitmap = decode(PdfImage.of(stream, budget));
      held.put(stream, bitmap);
    }
    return bitmap;
  }

  private Bitmap decode(PdfImage image) {
    try {
      int shrink = Math.min(8, Integer.highestOneBit(Math.max(1, image.width() / ENOUGH_WIDTH)));
      Raster colors = image.display(shrink);
      Raster alpha = image.alpha();
      bytesHeld += colors.samples().length + (alpha == null ? 0L : alpha.samples().length);
      return new Bitmap(colors, alpha, image.isStencil());
    } catch (UnreadableImageException e) {
      return UNREADABLE;
    }
  }

  private static int pixel(Raster raster, double x, double y) {
    int column = Math.min(raster.width() - 1, (int) (x * raster.width()));
    int row = Math.min(raster.height() - 1, (int) ((1 - y) * raster.height()));
    int at = (row * raster.width() + column) * raster.channels();
    int step = raster.channels() == 1 ? 0 : 1;
    byte[] samples = raster.samples();
    return Colors.of(samples[at] & 0xff, samples[at + step] & 0xff, samples[at + 2 * step] & 0xff);
  }
}
