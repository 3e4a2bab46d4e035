package io.pdfworks.engine.image;

/** The brightness of pixels, as the eye weighs their colours. */
public final class Luma {
  private Luma() {}

  /** Takes gray or RGB of 8 bits a sample. */
  public static Raster of(Raster colors, ImageBudget budget) {
    if (colors.channels() == 1) {
      return colors;
    }
    Raster gray = budget.raster(colors.width(), colors.height(), 1, 8);
    byte[] from = colors.samples();
    byte[] to = gray.samples();
    for (int pixel = 0, at = 0; pixel < to.length; pixel++, at += 3) {
      to[pixel] =
          (byte)
              ((77 * (from[at] & 0xff)
                      + 150 * (from[at + 1] & 0xff)
                      + 29 * (from[at + 2] & 0xff)
                      + 128)
                  >> 8);
    }
    return gray;
  }
}
