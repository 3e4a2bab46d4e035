package io.pdfworks.engine.image.jpeg;

/** Transforms a component's samples and rounds the result to its steps. */
final class BlockQuantizer {
  private static final int POINT = 30;
  private static final long HALF = 1L << (POINT - 1);

  /**
   * Rounding up only from 0.6 turns many ones into zeros, which saves more bits than a finer table
   * needs to make up for it.
   */
  private static final long DEADZONE_ROUNDING = (long) (0.4 * (1L << POINT));

  private final Component component;
  private final int[] reciprocals = new int[64];
  private final long rounding;
  private final int[] halfway = new int[64];
  private final int[] frequencies = new int[64];

  BlockQuantizer(Component component) {
    this.component = component;
    for (int k = 0; k < 64; k++) {
      double gain = (8 << Analysis.FRACTION_BITS) * Dct.scale(Quantization.ZIGZAG[k]);
      reciprocals[k] = (int) ((1L << POINT) / (gain * component.steps[k]) + 0.5);
    }
    // At the top of the scale there is no finer table to move to.
    rounding = component.steps[63] == 1 ? HALF : DEADZONE_ROUNDING;
  }

  void take(int[] strip, int unitRow) {
    int stride = 8 * component.blocksInRow;
    for (int row = 0; row < component.down; row++) {
      int block = component.firstBlockOf(unitRow * component.down + row);
      for (int from = 8 * row * stride, end = from + stride; from < end; from += 8) {
        for (int line = 0; line < 8; line++) {
          Dct.forward(strip, from + line * stride, halfway, line);
        }
        for (int line = 0; line < 8; line++) {
          Dct.forward(halfway, 8 * line, frequencies, line);
        }
        quantize(block++);
      }
    }
  }

  private void quantize(int block) {
    short[] out = component.coefficients;
    int[] zigzag = Quantization.ZIGZAG;
    int start = block << 6;
    out[start] = (short) (((long) frequencies[0] * reciprocals[0] + HALF) >> POINT);
    int last = 0;
    for (int k = 1; k < 64; k++) {
      int value = frequencies[zigzag[k]];
      int sign = value >> 31;
      int size = (int) (((long) ((value ^ sign) - sign) * reciprocals[k] + rounding) >> POINT);
      out[start + k] = (short) ((size ^ sign) - sign);
      last += (k - last) & (-size >> 31);
    }
    component.lasts[block] = (byte) last;
  }
}
