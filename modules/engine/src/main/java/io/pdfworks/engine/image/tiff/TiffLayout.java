package io.pdfworks.engine.image.tiff;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;

/**
 * How an image is cut into tiles. A strip counts as a tile that is as wide as the image.
 *
 * @param planes 1, or one for each sample where those are stored apart
 */
record TiffLayout(
    int width, int height, int bits, int samples, int planes, int tileWidth, int tileHeight) {

  private static final int MOST_SAMPLES = 64;
  private static final int UNSIGNED = 1;
  private static final int UNTYPED = 4;

  static TiffLayout of(Directory directory, ImageBudget budget) {
    int width = directory.get(Tag.WIDTH, 0);
    int height = directory.get(Tag.HEIGHT, 0);
    budget.admit(width, height);
    int samples = directory.get(Tag.SAMPLES_PER_PIXEL, 1);
    int bits = bitsOf(directory, samples);
    int tileWidth = directory.get(Tag.TILE_WIDTH, width);
    int tileHeight = directory.get(Tag.TILE_HEIGHT, directory.get(Tag.ROWS_PER_STRIP, 0));
    if (samples < 1
        || samples > MOST_SAMPLES
        || tileWidth == 0
        || (tileWidth < width && tileWidth % 8 != 0)) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    budget.admit(tileWidth, height);
    return new TiffLayout(
        width,
        height,
        bits,
        samples,
        directory.get(Tag.PLANAR_CONFIGURATION, 1) == 2 ? samples : 1,
        tileWidth,
        tileHeight == 0 ? height : tileHeight);
  }

  int tilesAcross() {
    return (width - 1) / tileWidth + 1;
  }

  int tilesDown() {
    return (height - 1) / tileHeight + 1;
  }

  long tiles() {
    return (long) planes * tilesAcross() * tilesDown();
  }

  int samplesOfPlane() {
    return samples / planes;
  }

  private static int bitsOf(Directory directory, int samples) {
    int bits = directory.get(Tag.BITS_PER_SAMPLE, 1);
    int format = directory.get(Tag.SAMPLE_FORMAT, UNSIGNED);
    if (format != UNSIGNED && format != UNTYPED) {
      throw UnreadableImageException.unsupported("has signed or floating-point samples");
    }
    if (bits > 16 || Integer.bitCount(bits) != 1) {
      throw UnreadableImageException.unsupported("has samples of " + bits + " bits");
    }
    long stated = Math.min(directory.count(Tag.BITS_PER_SAMPLE), Math.min(samples, MOST_SAMPLES));
    for (int sample = 1; sample < stated; sample++) {
      if (directory.at(Tag.BITS_PER_SAMPLE, sample) != bits) {
        throw UnreadableImageException.unsupported("has channels of different depths");
      }
    }
    return bits;
  }
}
