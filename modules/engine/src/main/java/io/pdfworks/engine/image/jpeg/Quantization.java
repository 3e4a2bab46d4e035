package io.pdfworks.engine.image.jpeg;

import java.util.Arrays;

/** The order of a block's coefficients, and how coarsely each is kept. */
final class Quantization {
  /** For each place in zigzag order, the index in the block's rows. */
  static final int[] ZIGZAG = zigzag();

  /** The example tables of T.81, annex K. */
  private static final int[] LUMA = {
    16, 11, 10, 16, 24, 40, 51, 61, 12, 12, 14, 19, 26, 58, 60, 55, 14, 13, 16, 24, 40, 57, 69, 56,
    14, 17, 22, 29, 51, 87, 80, 62, 18, 22, 37, 56, 68, 109, 103, 77, 24, 35, 55, 64, 81, 104, 113,
    92, 49, 64, 78, 87, 103, 121, 120, 101, 72, 92, 95, 98, 112, 100, 103, 99
  };

  private static final int[] CHROMA_CORNER = {
    17, 18, 24, 47, 18, 21, 26, 66, 24, 26, 56, 99, 47, 66, 99, 99
  };
  private static final int CHROMA_ELSEWHERE = 99;

  private Quantization() {}

  static int[] steps(int quality, boolean chroma) {
    int percent = quality < 50 ? 5000 / Math.max(quality, 1) : 200 - 2 * quality;
    int[] steps = new int[64];
    for (int k = 0; k < 64; k++) {
      int row = ZIGZAG[k] / 8;
      int column = ZIGZAG[k] % 8;
      int forChroma = row < 4 && column < 4 ? CHROMA_CORNER[4 * row + column] : CHROMA_ELSEWHERE;
      int base = chroma ? forChroma : LUMA[ZIGZAG[k]];
      steps[k] = Math.max(1, Math.min((base * percent + 50) / 100, 255));
    }
    return steps;
  }

  /** The lowest quality whose steps are, in sum, as fine as these. */
  static int quality(int[] lumaSteps) {
    int sum = Arrays.stream(lumaSteps).sum();
    int low = 1;
    for (int high = 100; low < high; ) {
      int middle = (low + high) / 2;
      if (Arrays.stream(steps(middle, false)).sum() <= sum) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static int[] zigzag() {
    int[] order = new int[64];
    for (int diagonal = 0, k = 0; diagonal < 15; diagonal++) {
      for (int i = Math.max(0, diagonal - 7); i <= Math.min(diagonal, 7); i++) {
        int row = diagonal % 2 == 1 ? i : diagonal - i;
        order[k++] = 8 * row + diagonal - row;
      }
    }
    return order;
  }
}
