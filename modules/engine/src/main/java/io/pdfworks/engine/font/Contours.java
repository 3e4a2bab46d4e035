package io.pdfworks.engine.font;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A PostScript glyph, as steps with absolute coordinates. */
final class Contours {
  enum Kind {
    MOVE,
    LINE,
    CURVE,
    /** Two curves that small sizes may draw as a line. */
    FLEX,
    /** From here on, other stems apply. */
    HINTS
  }

  record Stem(boolean vertical, double start, double width) {}

  /**
   * @param points x and y in turn; for {@link Kind#HINTS}, none
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Step(Kind kind, double[] points, List<Stem> stems) {}

  /** An accented letter, made of two glyphs that are named by their standard codes. */
  record Accent(double x, double y, int base, int mark) {}

  final List<Step> steps = new ArrayList<>();
  double width;
  @Nullable Accent accent;
}
