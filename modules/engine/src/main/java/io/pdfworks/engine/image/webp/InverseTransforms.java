package io.pdfworks.engine.image.webp;

/** Turns a block of 4 by 4 coefficients into samples, in place: columns first, then rows. */
final class InverseTransforms {
  /** √2 cos(π/8) − 1 and √2 sin(π/8), in 65,536ths. */
  private static final int COSINE = 20_091;

  private static final int SINE = 35_468;

  private InverseTransforms() {}

  static void cosine(int[] block) {
    for (int column = 0; column < 4; column++) {
      cosineLine(block, column, 4, 0, 0);
    }
    for (int row = 0; row < 16; row += 4) {
      cosineLine(block, row, 1, 4, 3);
    }
  }

  static void walsh(int[] block) {
    for (int column = 0; column < 4; column++) {
      walshLine(block, column, 4, 0, 0);
    }
    for (int row = 0; row < 16; row += 4) {
      walshLine(block, row, 1, 3, 3);
    }
  }

  private static void cosineLine(int[] block, int at, int step, int rounding, int shift) {
    int second = block[at + step];
    int fourth = block[at + 3 * step];
    int evenSum = block[at] + block[at + 2 * step] + rounding;
    int evenDifference = block[at] - block[at + 2 * step] + rounding;
    int outer = second + ((second * COSINE) >> 16) + ((fourth * SINE) >> 16);
    int inner = ((second * SINE) >> 16) - fourth - ((fourth * COSINE) >> 16);
    block[at] = (evenSum + outer) >> shift;
    block[at + step] = (evenDifference + inner) >> shift;
    block[at + 2 * step] = (evenDifference - inner) >> shift;
    block[at + 3 * step] = (evenSum - outer) >> shift;
  }

  private static void walshLine(int[] block, int at, int step, int rounding, int shift) {
    int outerSum = block[at] + block[at + 3 * step] + rounding;
    int outerDifference = block[at] - block[at + 3 * step] + rounding;
    int innerSum = block[at + step] + block[at + 2 * step];
    int innerDifference = block[at + step] - block[at + 2 * step];
    block[at] = (outerSum + innerSum) >> shift;
    block[at + step] = (outerDifference + innerDifference) >> shift;
    block[at + 2 * step] = (outerSum - innerSum) >> shift;
    block[at + 3 * step] = (outerDifference - innerDifference) >> shift;
  }
}
