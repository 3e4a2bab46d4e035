package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;

/** One value for each square of an image, itself stored as a small image. */
@SuppressWarnings("ArrayRecordComponent")
record Blocks(int shift, int across, int[] values) {
  /** One block over any image. */
  static final Blocks WHOLE = new Blocks(14, 1, new int[1]);

  static Blocks read(LowBits in, int width, int height, ImageBudget budget) {
    int shift = in.read(3) + 2;
    int across = covering(width, shift);
    return new Blocks(
        shift, across, CodedPixels.readAside(in, across, covering(height, shift), budget));
  }

  static int covering(int pixels, int shift) {
    return ((pixels - 1) >> shift) + 1;
  }

  int at(int x, int y) {
    return values[(y >> shift) * across + (x >> shift)];
  }
}
