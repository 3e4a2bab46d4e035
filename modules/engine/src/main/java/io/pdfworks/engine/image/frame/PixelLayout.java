package io.pdfworks.engine.image.frame;

import io.pdfworks.engine.image.ImageBudget;

/**
 * What the samples of a decoded row are.
 *
 * @param samples of one pixel: its colours, then its opacity if it has one, then any to ignore
 */
public record PixelLayout(Colors colors, int bits, int samples, Alpha alpha) {
  public enum Alpha {
    NONE,
    STRAIGHT,
    /** The colours are already dimmed by it. */
    PREMULTIPLIED
  }

  public static PixelLayout opaque(Colors colors, int bits) {
    return new PixelLayout(colors, bits, colors.channels(), Alpha.NONE);
  }

  /** A byte each of red, green, blue and opacity. */
  public static PixelLayout rgba(Colors colors) {
    return new PixelLayout(colors, 8, 4, Alpha.STRAIGHT);
  }

  /** Reads every row, and parts colour from opacity as PDF wants it. */
  public Pixels pack(Feed rows, int width, int height, ImageBudget budget) {
    int channels = colors.channels();
    byte[] row = Rows.allocate((long) width * samples, bits, budget);
    byte[] colorRow =
        samples == channels ? row : Rows.allocate((long) width * channels, bits, budget);
    byte[] alphaRow = Rows.allocate(alpha == Alpha.NONE ? 0 : width, 8, budget);
    RowPacker packer =
        new RowPacker(
            RowPacker.shape(width, height, channels, bits), bits >= 8 && colors.palette() == null);
    MaskPacker mask = new MaskPacker(width, height);
    for (int y = 0; y < height; y++) {
      budget.checkpoint();
      rows.fill(row);
      for (int x = 0; samples > channels && x < width; x++) {
        split(row, x, colorRow, alphaRow);
      }
      packer.add(colorRow);
      mask.add(alphaRow);
    }
    return new Pixels(packer.finish(), bits, colors, mask.finish());
  }

  private void split(byte[] row, int x, byte[] colorRow, byte[] alphaRow) {
    int channels = colors.channels();
    int full = (1 << bits) - 1;
    int opacity = full;
    if (alpha != Alpha.NONE) {
      opacity = Rows.get(row, x * samples + channels, bits);
      alphaRow[x] = (byte) Rows.rescale(opacity, bits, 8);
    }
    for (int channel = 0; channel < channels; channel++) {
      int value = Rows.get(row, x * samples + channel, bits);
      if (alpha == Alpha.PREMULTIPLIED && opacity > 0) {
        value = (int) Math.min(full, ((long) value * full + opacity / 2) / opacity);
      }
      Rows.set(colorRow, x * channels + channel, bits, value);
    }
  }
}
