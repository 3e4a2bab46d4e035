package io.pdfworks.engine.image.picture;

import io.pdfworks.engine.cos.Matrix;

/**
 * A page, in points, for one picture. That is drawn as large as fits, in the middle.
 *
 * @param margin what stays empty on every side
 */
public record Sheet(double width, double height, double margin) {
  /** PDF's limits for the side of a page. */
  public static final int LONGEST_SIDE = 14_400;

  private static final int SHORTEST_SIDE = 3;

  /** Chooses the sheet for a picture of this size, as it is displayed. */
  public interface Chooser {
    Sheet forPicture(double width, double height);
  }

  /** The picture's own size and the margin, as far as a page can be that. */
  public static Sheet around(double width, double height, double margin) {
    double enlarged = Math.max(1, SHORTEST_SIDE / Math.min(width, height));
    double scale = Math.min(enlarged, (LONGEST_SIDE - 2 * margin) / Math.max(width, height));
    return new Sheet(
        Math.max(SHORTEST_SIDE, width * scale + 2 * margin),
        Math.max(SHORTEST_SIDE, height * scale + 2 * margin),
        margin);
  }

  /** From the unit square to the picture's place. */
  Matrix place(double pictureWidth, double pictureHeight) {
    double scale =
        Math.min((width - 2 * margin) / pictureWidth, (height - 2 * margin) / pictureHeight);
    double across = pictureWidth * scale;
    double down = pictureHeight * scale;
    return new Matrix(across, 0, 0, down, (width - across) / 2, (height - down) / 2);
  }
}
