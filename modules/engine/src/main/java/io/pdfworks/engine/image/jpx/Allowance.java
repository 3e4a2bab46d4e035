package io.pdfworks.engine.image.jpx;

import io.pdfworks.engine.image.ImageBudget;
import io.pdfworks.engine.image.UnreadableImageException;

/** Keeps the bookkeeping that headers ask for in proportion to the data that is there. */
final class Allowance {
  /** What making one object counts, where looking at one counts 1. */
  static final int OBJECT = 16;

  private static final long FREE_WORK = 1 << 23;
  private static final int WORK_FOR_A_BYTE = 256;

  final ImageBudget budget;
  private final boolean mayBeCutOff;
  private long left;

  Allowance(int bytes, boolean mayBeCutOff, ImageBudget budget) {
    this.mayBeCutOff = mayBeCutOff;
    this.budget = budget;
    left = FREE_WORK + (long) WORK_FOR_A_BYTE * bytes;
  }

  void spend(long work) {
    budget.checkpoint();
    left -= work;
    if (left < 0) {
      throw UnreadableImageException.corrupt("has far more JPEG 2000 parts than data for them");
    }
  }

  void noteCutOff() {
    if (!mayBeCutOff) {
      throw Cursor.cutOff();
    }
  }
}
