package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.geometry.Bounds;
import java.util.Comparator;
import java.util.List;

/**
 * Tells the gap between two columns from a wide space. The two can be equally wide, but a gutter
 * goes on above or below, and other lines start at its edge. Measures are in ems.
 */
final class Gutters {
  private static final double NARROWEST = 0.6;

  /** Two spaces of a typewriter are narrower. */
  private static final double WIDE = 1.5;

  private static final double VERY_WIDE = 2.5;
  private static final double WIDEST_AFTER_MARKER = 4;
  private static final double FLUSH = 0.15;
  private static final double LOOK_OUT = 7;
  private static final double NEXT_LINE = 1.8;

  /** The strips as they were before the sweep made them grow. */
  private final Atlas<Bounds> text;

  private final Artwork artwork;

  /**
   * What lies above a gap, or below.
   *
   * @param isBlocked whether the very next line closes it
   * @param isEdge whether a long line ends where it starts
   */
  private record Evidence(int support, boolean isBlocked, boolean isEdge) {}

  Gutters(List<Strip> strips, Artwork artwork) {
    text = new Atlas<>(strips.stream().map(Strip::core).toList(), box -> box);
    this.artwork = artwork;
  }

  static boolean isRuled(Strip one, Strip next, Artwork artwork) {
    Piece start = next.leading();
    return next.left() - one.right() > 0.1 * start.em() && artwork.hasRuleDown(between(one, next));
  }

  boolean part(Strip one, Strip next) {
    if (isRuled(one, next, artwork)) {
      return true;
    }

    double em = Math.min(one.trailing().em(), next.leading().em());
    Bounds gap = between(one, next);
    Evidence above = look(gap, em, 1);
    Evidence below = look(gap, em, -1);
    boolean follows =
        next.first().isDrawnRightAfter(one.last()) || one.last().isDrawnRightAfter(next.first());
    int support = above.support + below.support;
    if (gap.width() > WIDEST_AFTER_MARKER * em) {
      // Only a justified line of a few words has such spaces.
      return !follows || !above.isBlocked || !below.isBlocked;
    }
    if (one.isMarker() && !next.isMarker() && (follows || !(above.isEdge || below.isEdge))) {
      return false;
    }
    boolean isBlocked = above.isBlocked || below.isBlocked;
    if (gap.width() > VERY_WIDE * em) {
      return support >= 2 || !isBlocked;
    }
    return support >= (follows && gap.width() < WIDE * em ? 5 : 3)
        || (support >= 2 && !isBlocked && (!follows || gap.width() > WIDE * em));
  }

  private static Bounds between(Strip one, Strip next) {
    double start = one.right();
    double end = next.left();
    return new Bounds(start, next.core().bottom(), end, next.core().top());
  }

  /** Follows the white of a gap up (1) or down (-1), until text closes it. */
  private Evidence look(Bounds gap, double em, int way) {
    double near = way > 0 ? gap.top() + 0.1 * em : gap.bottom() - 0.1 * em;
    double far = near + way * LOOK_OUT * em;
    List<Bounds> around =
        text.meeting(
            new Bounds(
                gap.left() - em, Math.min(near, far), gap.right() + em, Math.max(near, far)));
    around.sort(Comparator.comparingDouble(box -> way * box.bottom()));
    double left = gap.left();
    double right = gap.right();
    int support = 0;
    boolean isEdge = false;
    for (Bounds box : around) {
      boolean isRightOfIt = box.left() - left > right - box.right();
      left = isRightOfIt ? left : Math.max(left, box.right());
      right = isRightOfIt ? Math.min(right, box.left()) : right;
      if (right - left < NARROWEST * em) {
        return new Evidence(
            support, Math.abs(box.bottom() - gap.bottom()) < NEXT_LINE * em, isEdge);
      }
      if (isRightOfIt) {
        support += Math.abs(box.left() - gap.right()) < FLUSH * em ? 2 : 1;
      } else if (Math.abs(box.right() - gap.left()) < FLUSH * em) {
        support++;
        isEdge |= box.width() > WIDEST_AFTER_MARKER * em;
      }
    }
    return new Evidence(support, false, isEdge);
  }
}
