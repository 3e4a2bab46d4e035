package io.pdfworks.converters.ocr;

/**
 * @param pixels a byte for each, in rows from the top; 0 is black
 */
@SuppressWarnings("ArrayRecordComponent")
record Gray(int width, int height, byte[] pixels) {
  static final int WHITE = 255;

  Gray(int width, int height) {
    this(width, height, new byte[width * height]);
  }

  int at(int x, int y) {
    return pixels[y * width + x] & 0xff;
  }

  void invert() {
    for (int at = 0; at < pixels.length; at++) {
      pixels[at] = (byte) ~pixels[at];
    }
  }

  /** Each new pixel is the mean of four. */
  Gray halved() {
    Gray half = new Gray(width / 2, height / 2);
    for (int y = 0, out = 0; y < half.height * 2; y += 2) {
      for (int x = 0; x < half.width * 2; x += 2) {
        half.pixels[out++] =
            (byte) ((at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1) + 2) / 4);
      }
    }
    return half;
  }
}
