package io.pdfworks.engine.exposure;

import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.scene.PlacedImage;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/**
 * Paint that is broad enough to hide a letter, or to be its background.
 *
 * @param order its place among all that is painted on the page
 * @param annotation the one that paints it, if the page's own content does not
 * @param image the one that it is, if it is one
 */
record Patch(
    int order,
    Bounds bounds,
    Surface surface,
    @Nullable COSDictionary annotation,
    @Nullable PlacedImage image) {

  private static final int SAMPLES_ACROSS = 8;

  /** An image of this many pixels or fewer is a way to paint a box, and is quickly decoded. */
  private static final long MOST_PIXELS_OF_A_BOX = 250_000;

  /** Says how a patch looks. */
  interface Surface {
    /** One of {@link Colors}: unknown wherever what is beneath may show through. */
    int colorAt(double x, double y);

    /** Its colours at the centres of a grid of cells. */
    default int[] samples(Bounds area, int columns, int rows) {
      int[] samples = new int[columns * rows];
      for (int row = 0; row < rows; row++) {
        double y = area.bottom() + (row + 0.5) * area.height() / rows;
        for (int column = 0; column < columns; column++) {
          samples[row * columns + column] =
              colorAt(area.left() + (column + 0.5) * area.width() / columns, y);
        }
      }
      return samples;
    }
  }

  int colorAt(double x, double y) {
    return bounds.contains(x, y) ? surface.colorAt(x, y) : Colors.CLEAR;
  }

  /** The one colour in which it paints nearly all of its bounds, or else unknown. */
  int boxColor() {
    int color = colorAt((bounds.left() + bounds.right()) / 2, (bounds.bottom() + bounds.top()) / 2);
    int[] samples = surface.samples(bounds, SAMPLES_ACROSS, SAMPLES_ACROSS);
    long others =
        Arrays.stream(samples)
            .filter(each -> each != color && !Colors.lookAlike(each, color))
            .count();
    // The four corners may be rounded off.
    return others <= 4 ? color : Colors.UNKNOWN;
  }

  boolean isSmallImage() {
    return image != null
        && (long) image.image().getInt(COSName.WIDTH) * image.image().getInt(COSName.HEIGHT)
            <= MOST_PIXELS_OF_A_BOX;
  }
}
