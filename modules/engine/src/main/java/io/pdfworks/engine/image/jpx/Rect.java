package io.pdfworks.engine.image.jpx;

/** A stretch of some grid. Right and bottom are one past its last sample. */
record Rect(int left, int top, int right, int bottom) {
  int width() {
    return right - left;
  }

  int height() {
    return bottom - top;
  }

  boolean isEmpty() {
    return left >= right || top >= bottom;
  }

  long area() {
    return isEmpty() ? 0 : (long) width() * height();
  }

  /** On a grid that has only every so many of this one's samples. */
  Rect sampled(long across, long down) {
    return new Rect(up(left, across), up(top, down), up(right, across), up(bottom, down));
  }

  Rect halved(int times) {
    return sampled(1L << times, 1L << times);
  }

  /** Its samples at even (0) or odd (1) places each way, as a grid of their own. */
  Rect band(int oddX, int oddY) {
    return new Rect(left - oddX, top - oddY, right - oddX, bottom - oddY).halved(1);
  }

  /** Which cells it meets, of a lattice whose sides are these powers of two. */
  Rect cells(int widthBits, int heightBits) {
    Rect ends = sampled(1L << widthBits, 1L << heightBits);
    return isEmpty()
        ? new Rect(0, 0, 0, 0)
        : new Rect(left >> widthBits, top >> heightBits, ends.right, ends.bottom);
  }

  /** Its part in one of those cells. */
  Rect cell(long column, long row, int widthBits, int heightBits) {
    return within(
        column << widthBits, row << heightBits, (column + 1) << widthBits, (row + 1) << heightBits);
  }

  Rect within(long fromX, long fromY, long toX, long toY) {
    return new Rect(
        (int) Math.max(left, Math.min(fromX, right)),
        (int) Math.max(top, Math.min(fromY, bottom)),
        (int) Math.max(left, Math.min(toX, right)),
        (int) Math.max(top, Math.min(toY, bottom)));
  }

  static int up(long value, long divisor) {
    return (int) ((value + divisor - 1) / divisor);
  }
}
