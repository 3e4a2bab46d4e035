package io.pdfworks.engine.image.png;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;

/** A PNG's IHDR chunk. */
record PngHeader(int width, int height, int bits, int colorType, boolean isInterlaced) {
  static final int PALETTE = 1;
  static final int COLOR = 2;
  static final int ALPHA = 4;

  static PngHeader read(FileBytes chunk, ImageBudget budget) {
    budget.admit(chunk.u32(0), chunk.u32(4));
    int bits = chunk.u8(8);
    int colorType = chunk.u8(9);
    boolean isDefined =
        switch (colorType) {
          case 0 -> bits <= 16;
          case COLOR | PALETTE -> bits <= 8;
          case COLOR, ALPHA, COLOR | ALPHA -> bits == 8 || bits == 16;
          default -> false;
        };
    if (!isDefined || Integer.bitCount(bits) != 1 || chunk.u16(10) != 0 || chunk.u8(12) > 1) {
      throw UnreadableImageException.corrupt("has a damaged header");
    }
    return new PngHeader(
        (int) chunk.u32(0), (int) chunk.u32(4), bits, colorType, chunk.u8(12) == 1);
  }

  boolean has(int flag) {
    return (colorType & flag) != 0;
  }

  int samples() {
    return (has(COLOR) && !has(PALETTE) ? 3 : 1) + (has(ALPHA) ? 1 : 0);
  }
}
