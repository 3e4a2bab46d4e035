package io.pdfworks.engine.image.jpeg;

/**
 * What a JPEG file says of itself.
 *
 * @param adobeTransform from Adobe's marker: 0 for none, 1 for YCbCr, 2 for YCCK; -1 without it
 * @param quality 1 to 100: the setting whose tables are nearest to the file's
 * @param subsampled whether some channel has fewer samples than another
 */
public record JpegHeader(
    int width,
    int height,
    int channels,
    boolean progressive,
    int adobeTransform,
    int quality,
    boolean subsampled) {

  /** Whether, as a file of its own, it stores 255 for no ink. In a PDF, /Decode says so instead. */
  public boolean inverted() {
    return channels == 4 && adobeTransform >= 0;
  }
}
