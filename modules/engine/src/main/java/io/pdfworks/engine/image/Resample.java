package io.pdfworks.engine.image;

/** Changes a raster's size. */
public final class Resample {
  private static final int WEIGHT_BITS = 15;

  /** Dropped between the two passes, so that the second one's sums fit an int. */
  private static final int DROPPED_BITS = 7;

  private static final int RESULT_SHIFT = 2 * WEIGHT_BITS - DROPPED_BITS;
  private static final int HALF = 1 << (RESULT_SHIFT - 1);

  private Resample() {}

  /** Each new pixel is the mean of the area that it covers. The result has 8 bits a sample. */
  public static Raster area(Raster source, int width, int height, ImageBudget budget) {
    int channels = source.channels();
    Raster result = budget.raster(width, height, channels, 8);
    Coverage across = new Coverage(source.width(), width, budget);
    Coverage down = new Coverage(source.height(), height, budget);
    byte[] row = Samples.newRow(source, budget);
    int[] sums = budget.allocate(row.length, int[]::new);
    for (int y = 0; y < height; y++) {
      for (int i = down.starts[y], from = down.firsts[y]; i < down.starts[y + 1]; i++, from++) {
        budget.checkpoint();
        Samples.scaleRow(source, from, row);
        if (i == down.starts[y]) {
          set(sums, row, down.weights[i]);
        } else {
          add(sums, row, down.weights[i]);
        }
      }
      int to = y * result.rowBytes();
      if (channels == 3) {
        narrowThree(sums, across, result.samples(), to);
      } else {
        for (int channel = 0; channel < channels; channel++) {
          narrow(sums, channel, channels, across, result.samples(), to);
        }
      }
    }
    return result;
  }

  private static void set(int[] sums, byte[] row, int weight) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] = (row[i] & 0xff) * weight;
    }
  }

  private static void add(int[] sums, byte[] row, int weight) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += (row[i] & 0xff) * weight;
    }
  }

  private static void narrow(
      int[] sums, int channel, int channels, Coverage across, byte[] out, int to) {
    int[] weights = across.weights;
    for (int x = 0, i = 0; x < across.firsts.length; x++, to += channels) {
      int sum = HALF;
      int from = across.firsts[x] * channels + channel;
      for (int end = across.starts[x + 1]; i < end; i++, from += channels) {
        sum += (sums[from] >> DROPPED_BITS) * weights[i];
      }
      out[to + channel] = (byte) (sum >> RESULT_SHIFT);
    }
  }

  private static void narrowThree(int[] sums, Coverage across, byte[] out, int to) {
    int[] weights = across.weights;
    for (int x = 0, i = 0; x < across.firsts.length; x++, to += 3) {
      int first = HALF;
      int second = HALF;
      int third = HALF;
      for (int from = across.firsts[x] * 3, end = across.starts[x + 1]; i < end; i++, from += 3) {
        int weight = weights[i];
        first += (sums[from] >> DROPPED_BITS) * weight;
        second += (sums[from + 1] >> DROPPED_BITS) * weight;
        third += (sums[from + 2] >> DROPPED_BITS) * weight;
      }
      out[to] = (byte) (first >> RESULT_SHIFT);
      out[to + 1] = (byte) (second >> RESULT_SHIFT);
      out[to + 2] = (byte) (third >> RESULT_SHIFT);
    }
  }

  /** Along one axis: the first old pixel under each new one, and weights that sum to just one. */
  private static final class Coverage {
    final int[] firsts;
    final int[] starts;
    final int[] weights;

    Coverage(int oldSize, int newSize, ImageBudget budget) {
      firsts = budget.allocate(newSize, int[]::new);
      starts = budget.allocate(newSize + 1L, int[]::new);
      weights = budget.allocate((long) oldSize + newSize, int[]::new);
      int count = 0;
      for (int pixel = 0; pixel < newSize; pixel++) {
        // In these units an old pixel is newSize long, and a new one oldSize.
        long start = (long) pixel * oldSize;
        firsts[pixel] = (int) (start / newSize);
        long covered = (long) firsts[pixel] * newSize - start;
        for (int given = 0; given < 1 << WEIGHT_BITS; ) {
          covered = Math.min(covered + newSize, oldSize);
          int share = (int) ((covered << WEIGHT_BITS) / oldSize);
          weights[count++] = share - given;
          given = share;
        }
        starts[pixel + 1] = count;
      }
    }
  }
}
