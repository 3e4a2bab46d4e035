package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;
import java.util.Arrays;

/** One channel of a lossy WebP, behind the border that its first blocks are predicted from. */
final class Plane {
  private static final byte ABOVE = 127;
  private static final byte LEFT = (byte) 129;

  /** A block may look this far past its right edge. */
  private static final int OVERHANG = 4;

  /** The side of a macroblock in this channel. */
  final int side;

  final int stride;
  private final byte[] samples;

  Plane(int side, int columns, int rows, ImageBudget budget) {
    this.side = side;
    stride = 1 + columns * side + OVERHANG;
    samples = budget.allocate((long) stride * (1 + rows * side), byte[]::new);
    Arrays.fill(samples, 0, stride, ABOVE);
    for (int at = stride; at < samples.length; at += stride) {
      samples[at] = LEFT;
    }
  }

  static int clamp(int value) {
    return Math.max(0, Math.min(value, 255));
  }

  int indexOf(int x, int y) {
    return (y + 1) * stride + x + 1;
  }

  int get(int index) {
    return samples[index] & 0xff;
  }

  void set(int index, int value) {
    samples[index] = (byte) clamp(value);
  }

  /** Repeats the last sample of a row of macroblocks, for the row below to look at. */
  void extend(int row) {
    int end = indexOf(stride - 1 - OVERHANG, (row + 1) * side - 1);
    Arrays.fill(samples, end, end + OVERHANG, samples[end - 1]);
  }
}
