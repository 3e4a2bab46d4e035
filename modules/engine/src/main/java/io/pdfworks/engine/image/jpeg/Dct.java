package io.pdfworks.engine.image.jpeg;

/**
 * The cosine transform of eight values, as Arai, Agui and Nakajima factored it: five
 * multiplications, and a scale for each frequency that is folded into quantization.
 */
final class Dct {
  private static final double[] SCALES = {
    1, 1.387039845, 1.306562965, 1.175875602, 1, 0.785694958, 0.541196100, 0.275899379
  };

  private static final int ONE = 1 << 16;
  private static final int COS_4 = (int) (0.707106781 * ONE + 0.5);
  private static final int COS_6 = (int) (0.382683433 * ONE + 0.5);
  private static final int COS_2 = (int) (0.923879533 * ONE + 0.5);
  private static final int DIFFERENCE = COS_2 - COS_6;
  private static final int SUM = COS_2 + COS_6;

  private Dct() {}

  /** Of the coefficient at this index in a block's rows. */
  static double scale(int index) {
    return SCALES[index >> 3] * SCALES[index & 7];
  }

  static void forward(int[] in, int from, int[] out, int to) {
    int v0 = in[from];
    int v1 = in[from + 1];
    int v2 = in[from + 2];
    int v3 = in[from + 3];
    int v4 = in[from + 4];
    int v5 = in[from + 5];
    int v6 = in[from + 6];
    int v7 = in[from + 7];

    int outer = v0 + v7 + v3 + v4;
    int inner = v1 + v6 + v2 + v5;
    int outerGap = v0 + v7 - v3 - v4;
    int turned = times(v1 + v6 - v2 - v5 + outerGap, COS_4);
    out[to] = outer + inner;
    out[to + 32] = outer - inner;
    out[to + 16] = outerGap + turned;
    out[to + 48] = outerGap - turned;

    int low = v3 - v4 + v2 - v5;
    int high = v1 - v6 + v0 - v7;
    int middle = times(v2 - v5 + v1 - v6, COS_4);
    int shared = times(low - high, COS_6);
    int lowTurned = times(low, DIFFERENCE) + shared;
    int highTurned = times(high, SUM) + shared;
    out[to + 8] = v0 - v7 + middle + highTurned;
    out[to + 56] = v0 - v7 + middle - highTurned;
    out[to + 40] = v0 - v7 - middle + lowTurned;
    out[to + 24] = v0 - v7 - middle - lowTurned;
  }

  /** Like {@link #forward}, it reads a row and writes a column: two passes turn a block back. */
  static void inverse(int[] in, int from, int[] out, int to) {
    int f0 = in[from];
    int f1 = in[from + 1];
    int f2 = in[from + 2];
    int f3 = in[from + 3];
    int f4 = in[from + 4];
    int f5 = in[from + 5];
    int f6 = in[from + 6];
    int f7 = in[from + 7];

    int turned = times(f2 - f6, 2 * COS_4) - f2 - f6;
    int even0 = f0 + f4 + f2 + f6;
    int even1 = f0 - f4 + turned;
    int even2 = f0 - f4 - turned;
    int even3 = f0 + f4 - f2 - f6;

    int shared = times(f5 - f3 + f1 - f7, 2 * COS_2);
    int odd0 = f1 + f7 + f5 + f3;
    int odd1 = shared - times(f5 - f3, 2 * SUM) - odd0;
    int odd2 = times(f1 + f7 - f5 - f3, 2 * COS_4) - odd1;
    int odd3 = shared - times(f1 - f7, 2 * DIFFERENCE) - odd2;

    out[to] = even0 + odd0;
    out[to + 8] = even1 + odd1;
    out[to + 16] = even2 + odd2;
    out[to + 24] = even3 + odd3;
    out[to + 32] = even3 - odd3;
    out[to + 40] = even2 - odd2;
    out[to + 48] = even1 - odd1;
    out[to + 56] = even0 - odd0;
  }

  /** Four values from the four lowest frequencies, which are not to be scaled. */
  static void inverseOfFour(int[] in, int from, int[] out, int to) {
    int even0 = in[from] + in[from + 2];
    int even1 = in[from] - in[from + 2];
    int odd0 = times(in[from + 1], SUM) + times(in[from + 3], DIFFERENCE);
    int odd1 = times(in[from + 1], DIFFERENCE) - times(in[from + 3], SUM);
    out[to] = even0 + odd0;
    out[to + 8] = even1 + odd1;
    out[to + 16] = even1 - odd1;
    out[to + 24] = even0 - odd0;
  }

  static void inverseOfTwo(int[] in, int from, int[] out, int to) {
    out[to] = in[from] + in[from + 1];
    out[to + 8] = in[from] - in[from + 1];
  }

  private static int times(int value, int factor) {
    return (int) (((long) value * factor) >> 16);
  }
}
