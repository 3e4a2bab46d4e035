package io.pdfworks.engine.image.webp;

/** Lossless WebP's fourteen ways to guess a pixel from its neighbours, on all four channels. */
final class PixelPrediction {
  private static final int BLACK = 0xff000000;
  private static final int EVEN_BYTES = 0x00ff00ff;

  private PixelPrediction() {}

  static void undoRow(int[] pixels, int width, int y, Blocks modes) {
    int at = y * width;
    pixels[at] = sum(pixels[at], y == 0 ? BLACK : pixels[at - width]);
    for (int x = 1; x < width; x++) {
      at++;
      int guess = y == 0 ? pixels[at - 1] : guess((modes.at(x, y) >> 8) & 15, pixels, at, width);
      pixels[at] = sum(pixels[at], guess);
    }
  }

  /** Each channel wraps round by itself. */
  static int sum(int a, int b) {
    return (((a & EVEN_BYTES) + (b & EVEN_BYTES)) & EVEN_BYTES)
        | (((a & ~EVEN_BYTES) + (b & ~EVEN_BYTES)) & ~EVEN_BYTES);
  }

  private static int guess(int mode, int[] pixels, int at, int width) {
    int left = pixels[at - 1];
    int up = pixels[at - width];
    int upLeft = pixels[at - width - 1];
    int upRight = pixels[at - width + 1];
    return switch (mode) {
      case 1 -> left;
      case 2 -> up;
      case 3 -> upRight;
      case 4 -> upLeft;
      case 5 -> mean(mean(left, upRight), up);
      case 6 -> mean(left, upLeft);
      case 7 -> mean(left, up);
      case 8 -> mean(upLeft, up);
      case 9 -> mean(up, upRight);
      case 10 -> mean(mean(left, upLeft), mean(up, upRight));
      case 11 -> distance(up, upLeft) < distance(left, upLeft) ? left : up;
      case 12 -> continued(left, up, upLeft, 1);
      case 13 -> continued(mean(left, up), mean(left, up), upLeft, 2);
      default -> BLACK;
    };
  }

  private static int mean(int a, int b) {
    return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
  }

  private static int distance(int a, int b) {
    int total = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      total += Math.abs(channel(a, shift) - channel(b, shift));
    }
    return total;
  }

  /** The base, plus all or half of the step from one neighbour to another. */
  private static int continued(int base, int to, int from, int divisor) {
    int pixel = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int step = (channel(to, shift) - channel(from, shift)) / divisor;
      pixel |= Plane.clamp(channel(base, shift) + step) << shift;
    }
    return pixel;
  }

  private static int channel(int pixel, int shift) {
    return (pixel >> shift) & 0xff;
  }
}
