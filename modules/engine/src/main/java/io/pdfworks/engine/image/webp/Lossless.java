package io.pdfworks.engine.image.webp;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;
import io.pdfworks.engine.image.frame.FileBytes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;

/** Decodes lossless WebP: reads the coded pixels, then undoes the encoder's transforms in place. */
final class Lossless {
  private static final int PREDICTOR = 0;
  private static final int CROSS_COLOR = 1;
  private static final int SUBTRACT_GREEN = 2;

  private interface Transform {
    void undoRow(int[] pixels, int y);
  }

  private final LowBits in;
  private final int height;
  private final ImageBudget budget;

  /** It shrinks where several palette indexes share a pixel. */
  private int codedWidth;

  private Lossless(FileBytes data, int width, int height, ImageBudget budget) {
    this.in = new LowBits(data.toArray());
    this.codedWidth = width;
    this.height = height;
    this.budget = budget;
  }

  /** Takes what follows the sizes, and gives alpha, red, green and blue for each pixel. */
  static int[] decode(FileBytes data, int width, int height, ImageBudget budget) {
    return new Lossless(data, width, height, budget).decode();
  }

  static UnreadableImageException damaged() {
    return UnreadableImageException.corrupt("has damaged pixel data");
  }

  private int[] decode() {
    long size = (long) codedWidth * height;
    Deque<Transform> transforms = new ArrayDeque<>();
    for (BitSet seen = new BitSet(); in.flag(); ) {
      int kind = in.read(2);
      if (seen.get(kind)) {
        throw damaged();
      }
      seen.set(kind);
      transforms.push(readTransform(kind));
    }
    int[] pixels = budget.allocate(size, int[]::new);
    CodedPixels.readMain(in, codedWidth, height, pixels, budget);
    while (!transforms.isEmpty()) {
      Transform transform = transforms.pop();
      for (int y = 0; y < height; y++) {
        budget.checkpoint();
        transform.undoRow(pixels, y);
      }
    }
    return pixels;
  }

  private Transform readTransform(int kind) {
    int width = codedWidth;
    return switch (kind) {
      case PREDICTOR -> {
        Blocks modes = Blocks.read(in, width, height, budget);
        yield (pixels, y) -> PixelPrediction.undoRow(pixels, width, y, modes);
      }
      case CROSS_COLOR -> {
        Blocks factors = Blocks.read(in, width, height, budget);
        yield (pixels, y) -> {
          for (int x = 0, at = y * width; x < width; x++, at++) {
            pixels[at] = uncrossed(pixels[at], factors.at(x, y));
          }
        };
      }
      case SUBTRACT_GREEN ->
          (pixels, y) -> {
            for (int at = y * width; at < (y + 1) * width; at++) {
              pixels[at] = PixelPrediction.sum(pixels[at], ((pixels[at] >> 8) & 0xff) * 0x10001);
            }
          };
      default -> readPalette(width);
    };
  }

  /** Rows grow as they are unpacked, so they are taken from the last pixel back. */
  private Transform readPalette(int width) {
    int size = in.read(8) + 1;
    int[] palette = Arrays.copyOf(CodedPixels.readAside(in, size, 1, budget), 256);
    for (int at = 1; at < size; at++) {
      palette[at] = PixelPrediction.sum(palette[at], palette[at - 1]);
    }
    int shift = size <= 2 ? 3 : size <= 4 ? 2 : size <= 16 ? 1 : 0;
    int bits = 8 >> shift;
    int packedWidth = Blocks.covering(width, shift);
    codedWidth = packedWidth;
    return (pixels, fromBottom) -> {
      int y = height - 1 - fromBottom;
      for (int x = width - 1; x >= 0; x--) {
        int packed = pixels[y * packedWidth + (x >> shift)] >> 8;
        int index = (packed >> ((x & ((1 << shift) - 1)) * bits)) & ((1 << bits) - 1);
        pixels[y * width + x] = palette[index];
      }
    };
  }

  private static int uncrossed(int pixel, int factors) {
    int red = (pixel >> 16) + share(factors, pixel >> 8);
    int blue = pixel + share(factors >> 8, pixel >> 8) + share(factors >> 16, red);
    return (pixel & 0xff00ff00) | (red & 0xff) << 16 | (blue & 0xff);
  }

  private static int share(int factor, int color) {
    return ((byte) factor * (byte) color) >> 5;
  }
}
