package io.pdfworks.engine.image.jpx;

/**
 * A component's samples in one tile, centred on zero.
 *
 * @param isExact whether they are whole numbers; if not, their range has {@link #FIXED_BITS} bits
 */
@SuppressWarnings("ArrayRecordComponent")
record Plane(Rect rect, int[] samples, boolean isExact) {
  /** Leaves room both for overshoot and for fractions, in arithmetic that every host does alike. */
  static final int FIXED_BITS = 24;

  private static final int POINT = 20;
  private static final long RED_BY_RED = (long) (1.402 * (1 << POINT));
  private static final long GREEN_BY_BLUE = (long) (0.344136 * (1 << POINT));
  private static final long GREEN_BY_RED = (long) (0.714136 * (1 << POINT));
  private static final long BLUE_BY_BLUE = (long) (1.772 * (1 << POINT));

  /** Turns luma and two chromas into red, green and blue, in place (annex G). */
  static void toRgb(Plane first, Plane second, Plane third) {
    if (!first.isLike(second) || !first.isLike(third)) {
      throw Cursor.damaged();
    }
    for (int i = 0; i < first.samples.length; i++) {
      int luma = first.samples[i];
      int blue = second.samples[i];
      int red = third.samples[i];
      if (first.isExact) {
        int green = luma - ((blue + red) >> 2);
        first.samples[i] = red + green;
        second.samples[i] = green;
        third.samples[i] = blue + green;
      } else {
        first.samples[i] = luma + (int) ((RED_BY_RED * red) >> POINT);
        second.samples[i] = luma - (int) ((GREEN_BY_BLUE * blue + GREEN_BY_RED * red) >> POINT);
        third.samples[i] = luma + (int) ((BLUE_BY_BLUE * blue) >> POINT);
      }
    }
  }

  private boolean isLike(Plane other) {
    return rect.equals(other.rect) && isExact == other.isExact;
  }
}
