package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.ImageBudget;

/** Undoes one level of the 5-3 or the 9-7 transform by lifting, in place (annex F). */
final class Wavelet {
  private static final int POINT = 24;
  private static final long ONE = 1L << POINT;
  private static final double GAIN = 1.230174104914001;

  /**
   * Each sample at an even (0) or odd (1) place becomes a weighted sum of itself and its two
   * neighbours.
   */
  private record Step(int parity, long own, long neighbours, long rounding) {
    static Step of(int parity, double own, double neighbours) {
      return new Step(parity, (long) (own * ONE), (long) (neighbours * ONE), ONE / 2);
    }

    int apply(int sample, int before, int after) {
      return (int) ((own * sample + neighbours * (before + after) + rounding) >> POINT);
    }
  }

  private static final Step[] EXACT = {
    new Step(0, ONE, -ONE / 4, ONE / 4), new Step(1, ONE, ONE / 2, 0)
  };

  /** The first two also scale the bands: the odd samples are not yet scaled when the first runs. */
  private static final Step[] SMOOTH = {
    Step.of(0, GAIN, -0.443506852043971 / GAIN),
    Step.of(1, 1 / GAIN, -0.882911075530934),
    Step.of(0, 1, 0.052980118572961),
    Step.of(1, 1, 1.586134342059924)
  };

  /** For a line of one sample. */
  private static final Step[] ALONE = {new Step(1, ONE / 2, 0, 0)};

  private Wavelet() {}

  /** The finer plane holds the three bands of detail, and gets the result. */
  static void synthesize(Plane coarse, Plane fine, ImageBudget budget) {
    Rect rect = fine.rect();
    if (rect.isEmpty()) {
      return;
    }
    spread(coarse, fine);
    Step[] steps = fine.isExact() ? EXACT : SMOOTH;
    for (int y = 0; y < rect.height(); y++) {
      budget.checkpoint();
      for (Step step : rect.width() == 1 ? ALONE : steps) {
        across(step, fine.samples(), y * rect.width(), rect);
      }
    }
    for (Step step : rect.height() == 1 ? ALONE : steps) {
      for (int y = (rect.top() ^ step.parity) & 1; y < rect.height(); y += 2) {
        budget.checkpoint();
        down(step, fine.samples(), y, rect);
      }
    }
  }

  private static void spread(Plane coarse, Plane fine) {
    Rect rect = fine.rect();
    int[] low = coarse.samples();
    int[] all = fine.samples();
    for (int y = rect.top() & 1, from = 0; y < rect.height(); y += 2) {
      int row = y * rect.width();
      for (int to = row + (rect.left() & 1), end = row + rect.width(); to < end; to += 2) {
        all[to] = low[from++];
      }
    }
  }

  private static void across(Step step, int[] samples, int row, Rect rect) {
    int width = rect.width();
    for (int x = (rect.left() ^ step.parity) & 1; x < width; x += 2) {
      samples[row + x] =
          step.apply(
              samples[row + x], samples[row + before(x, width)], samples[row + after(x, width)]);
    }
  }

  private static void down(Step step, int[] samples, int y, Rect rect) {
    int width = rect.width();
    int above = before(y, rect.height()) * width;
    int below = after(y, rect.height()) * width;
    for (int x = 0, row = y * width; x < width; x++) {
      samples[row + x] = step.apply(samples[row + x], samples[above + x], samples[below + x]);
    }
  }

  // A line goes on past its ends as its mirror image.
  private static int before(int at, int length) {
    return at > 0 ? at - 1 : Math.min(1, length - 1);
  }

  private static int after(int at, int length) {
    return at + 1 < length ? at + 1 : Math.max(0, length - 2);
  }
}
