package io.pdfworks.engine.image;

/**
 * Pixels as PDF lays them out: rows from the top, each padded to whole bytes, channels interleaved,
 * most significant bit first. What the channels mean is for a colour space to say.
 *
 * @param bits of one sample: 1, 2, 4, 8 or 16
 */
@SuppressWarnings("ArrayRecordComponent")
public record Raster(int width, int height, int channels, int bits, byte[] samples) {
  public int rowBytes() {
    return (int) (((long) width * channels * bits + 7) / 8);
  }
}
