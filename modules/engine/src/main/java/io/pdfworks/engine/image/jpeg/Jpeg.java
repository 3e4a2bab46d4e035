package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.Raster;

/** Reads and writes JPEG files. */
public final class Jpeg {
  public static final int LONGEST_SIDE = 65_500;

  private Jpeg() {}

  /** Reads no further than the first scan's start. */
  public static JpegHeader header(byte[] data) {
    return new Parser(data, JpegHints.NONE).header();
  }

  /**
   * Gives gray, RGB, or four inks as they are stored: see {@link JpegHeader#inverted}.
   *
   * @param shrink 1, 2, 4 or 8, by which each side is divided, rounding up
   */
  public static Raster decode(byte[] data, int shrink, ImageBudget budget) {
    return decode(data, JpegHints.NONE, shrink, budget);
  }

  public static Raster decode(byte[] data, JpegHints hints, int shrink, ImageBudget budget) {
    return new Decoder(data, hints, budget).pixels(shrink);
  }

  /** Throws what {@link #decode} would, without making pixels. */
  public static void verify(byte[] data, ImageBudget budget) {
    new Decoder(data, JpegHints.NONE, budget).verify();
  }

  /**
   * Takes 8 bits a sample and 1, 3 or 4 channels.
   *
   * @param quality 1 to 100, on the scale that most programs share
   */
  public static byte[] encode(
      Raster raster, int quality, boolean subsampleChroma, ImageBudget budget) {
    Frame frame = Analysis.of(raster, quality, subsampleChroma, budget);
    return Writer.write(frame, ScanPlan.quick(frame, budget));
  }

  /** The same coefficients in as few bytes as we can, with no metadata. */
  public static byte[] optimize(byte[] data, ImageBudget budget) {
    Frame frame = new Decoder(data, JpegHints.NONE, budget).coefficients();
    return Writer.write(frame, ScanPlan.smallest(frame, budget));
  }
}
