package io.pdfworks.engine.ocr;

import io.pdfworks.engine.cos.Matrix;
import io.pdfworks.engine.facilities.Recognizer;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Luma;
import io.pdfworks.engine.image.Raster;
import io.pdfworks.engine.image.Resample;
import io.pdfworks.engine.image.pdf.PdfImage;
import io.pdfworks.engine.scene.PlacedImage;
import io.pdfworks.engine.structure.PageFrame;
import org.jspecify.annotations.Nullable;

/** Takes a scanned page straight from its image, which is quicker and sharper than drawing it. */
final class ImagePixels {
  /** Less than a pixel across a page. */
  private static final double NO_SLANT = 2e-4;

  /** Pixels that are nearer than this to square are not resampled for it. */
  private static final double NEARLY_SQUARE = 0.02;

  private static final int MOST_SHRINK = 8;

  private ImagePixels() {}

  /** Whether an image's edges lie along those of the page. */
  static boolean isSquareOn(Matrix m) {
    double straight = Math.abs(m.a()) + Math.abs(m.d());
    double sideways = Math.abs(m.b()) + Math.abs(m.c());
    return Math.min(straight, sideways) < NO_SLANT * Math.max(straight, sideways);
  }

  /** Null where none of the image shows. */
  static @Nullable PagePicture of(PlacedImage placed, PageFrame frame, ImageBudget budget) {
    PdfImage image = PdfImage.asShown(placed.image(), budget);
    budget.admit(image.width(), image.height());
    Matrix onDisplay = placed.setting().matrix().then(frame.toDisplay());
    Bounds shown = PageSurvey.shownOf(placed).toArea().transformed(frame.toDisplay()).bounds();
    if (shown.size() == 0) {
      return null;
    }
    double across = image.width() / onDisplay.scaleX();
    double down = image.height() / onDisplay.scaleY();
    double scale = PagePicture.scaleFor(shown, Math.max(across, down));
    int shrink = (int) Math.max(1, Math.min(MOST_SHRINK, Math.min(across, down) / scale));
    Raster stored = Luma.of(image.display(Integer.highestOneBit(shrink)), budget);
    Matrix toPixels =
        new Matrix(1.0 / stored.width(), 0, 0, -1.0 / stored.height(), 0, 1)
            .then(onDisplay)
            .inverse();
    Raster gray = toPixels == null ? null : asDisplayed(stored, toPixels, shown, budget);
    return gray == null ? null : new PagePicture(scaled(gray, shown, scale, budget), shown, false);
  }

  private static Raster scaled(Raster gray, Bounds shown, double scale, ImageBudget budget) {
    int width = PagePicture.pixels(shown.width(), scale);
    int height = PagePicture.pixels(shown.height(), scale);
    boolean fits =
        Math.abs(gray.width() - width) <= NEARLY_SQUARE * width
            && Math.abs(gray.height() - height) <= NEARLY_SQUARE * height
            && gray.samples().length <= Recognizer.MOST_PIXELS;
    return fits ? gray : Resample.area(gray, width, height, budget);
  }

  /** Crops, and turns or mirrors. The matrix leads from display space to the stored pixels. */
  private static @Nullable Raster asDisplayed(
      Raster stored, Matrix toPixels, Bounds shown, ImageBudget budget) {
    Bounds part = shown.toArea().transformed(toPixels).bounds();
    int left = within(part.left(), stored.width());
    int top = within(part.bottom(), stored.height());
    int columns = within(part.right(), stored.width()) - left;
    int rows = within(part.top(), stored.height()) - top;
    if (columns <= 0 || rows <= 0) {
      return null;
    }
    boolean isSideways = Math.abs(toPixels.b()) > Math.abs(toPixels.a());
    int columnStep = (isSideways ? -toPixels.c() : toPixels.a()) > 0 ? 1 : -1;
    int rowStep = (isSideways ? toPixels.b() : -toPixels.d()) > 0 ? 1 : -1;
    if (!isSideways && columnStep + rowStep == 2 && columns * rows == stored.samples().length) {
      return stored;
    }
    int start =
        (rowStep > 0 ? top : top + rows - 1) * stored.width()
            + (columnStep > 0 ? left : left + columns - 1);
    Raster gray = budget.raster(isSideways ? rows : columns, isSideways ? columns : rows, 1, 8);
    int rowStride = rowStep * stored.width();
    copy(
        stored,
        start,
        isSideways ? rowStride : columnStep,
        isSideways ? columnStep : rowStride,
        gray);
    return gray;
  }

  private static void copy(Raster stored, int start, int stepRight, int stepDown, Raster gray) {
    byte[] from = stored.samples();
    byte[] to = gray.samples();
    for (int y = 0, out = 0; y < gray.height(); y++) {
      for (int x = 0, at = start + y * stepDown; x < gray.width(); x++, at += stepRight) {
        to[out++] = from[at];
      }
    }
  }

  private static int within(double edge, int size) {
    return (int) Math.max(0, Math.min(size, edge + 0.5));
  }
}
