package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.Raster;
import java.util.Arrays;

/** Pixels of one bit, 1 for black. All around it is white. */
final class Bitmap implements Results.Result {
  static final int OR = 0;
  static final int XOR = 2;
  private static final int AND = 1;
  private static final int XNOR = 3;

  final int width;
  final int height;
  final int stride;
  final byte[] bytes;

  Bitmap(int width, int height, byte[] bytes) {
    this.width = width;
    this.height = height;
    this.bytes = bytes;
    stride = (width + 7) / 8;
  }

  Raster asRaster() {
    return new Raster(width, height, 1, 1, bytes);
  }

  int get(int x, int y) {
    return x < 0 || x >= width ? 0 : (eightAt(x >> 3, y) >> (~x & 7)) & 1;
  }

  int eightAt(int column, int y) {
    return column < 0 || column >= stride || y < 0 || y >= height
        ? 0
        : bytes[y * stride + column] & 0xff;
  }

  /** Of a pixel that is still white. */
  void set(int x, int y, int bit) {
    bytes[y * stride + (x >> 3)] |= (byte) (bit << (~x & 7));
  }

  void blacken() {
    Arrays.fill(bytes, (byte) 0xff);
  }

  Bitmap cut(int x, int y, int cutWidth, int cutHeight, Allowance allowance) {
    Bitmap piece = allowance.bitmap(cutWidth, cutHeight);
    piece.draw(this, -x, -y, OR, allowance);
    return piece;
  }

  void draw(Bitmap source, int x, int y, int operator, Allowance allowance) {
    int left = Math.max(x, 0);
    int right = (int) Math.max(0, Math.min((long) x + source.width, width));
    int top = Math.max(y, 0);
    int bottom = (int) Math.max(top, Math.min((long) y + source.height, height));
    allowance.spend(left < right ? (long) (bottom - top) * ((right - left) / 8 + 1) : 0);
    for (int row = top; row < bottom && left < right; row++) {
      for (int at = left & ~7; at < right; at += 8) {
        int column = (at - x) >> 3;
        int pair = (source.eightAt(column, row - y) << 8) | source.eightAt(column + 1, row - y);
        int mask = (0xff >> Math.max(0, left - at)) & (0xff << Math.max(0, at + 8 - right));
        int index = row * stride + (at >> 3);
        int old = bytes[index];
        int mixed = combine(old, pair >> (8 - ((at - x) & 7)), operator);
        bytes[index] = (byte) ((old & ~mask) | (mixed & mask));
      }
    }
  }

  private static int combine(int old, int drawn, int operator) {
    return switch (operator) {
      case OR -> old | drawn;
      case AND -> old & drawn;
      case XOR -> old ^ drawn;
      case XNOR -> ~(old ^ drawn);
      default -> drawn;
    };
  }
}
