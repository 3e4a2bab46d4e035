package io.pdfworks.engine.image.jbig2;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;

/**
 * What one image may still spend, counted in decoded pixels. A few bytes of JBIG2 can ask for any
 * amount of work, so the work is bounded by the sizes of the page and of the data instead.
 */
final class Allowance {
  /** What a symbol, a number or a row costs beside its pixels. */
  static final int OVERHEAD = 32;

  private static final int TIMES_THE_PAGE = 2;
  private static final long MOST_BESIDES = 100_000_000;

  /** Shared symbols may far outweigh a page, but then they bring bytes of their own. */
  private static final long FOR_A_BYTE = 2000;

  /** Refinements and halftones go over a page several times, on very few bytes. */
  private static final int FURTHER_PASSES = 8;

  private static final long FOR_ANY_PAGE = 1_000_000;
  private static final int MOST_KEPT = 1 << 19;

  final ImageBudget budget;
  private long left;
  private long kept;

  Allowance(long pagePixels, long dataBytes, ImageBudget budget) {
    this.budget = budget;
    left =
        TIMES_THE_PAGE * pagePixels
            + Math.min(
                MOST_BESIDES, FOR_ANY_PAGE + FURTHER_PASSES * pagePixels + FOR_A_BYTE * dataBytes);
  }

  void spend(long pixels) {
    budget.checkpoint();
    left -= pixels + OVERHEAD;
    if (left < 0) {
      throw exceeded();
    }
  }

  /** For symbols, patterns and segments, which stay in memory to the end. */
  void keep(long count) {
    kept += count;
    if (count < 0 || kept > MOST_KEPT) {
      throw exceeded();
    }
  }

  Bitmap bitmap(int width, int height) {
    if (width < 0 || height < 0 || width > Integer.MAX_VALUE / 2) {
      throw Jbig2.damaged();
    }
    long bytes = (long) ((width + 7) / 8) * height;
    spend(bytes + height);
    return new Bitmap(width, height, budget.allocate(bytes, byte[]::new));
  }

  private static UnreadableImageException exceeded() {
    return new UnreadableImageException(
        UnreadableImageException.Reason.TOO_LARGE,
        "holds far more JBIG2 data than its size can need");
  }
}
