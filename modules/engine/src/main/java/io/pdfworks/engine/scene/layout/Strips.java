package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins pieces into lines in two sweeps from left to right: first across what can only be a space,
 * and then across those wider gaps that are no gutter. Measures are in ems.
 */
final class Strips {
  private static final double WIDEST_SPACE = 0.75;
  private static final double WIDEST_GAP = 10;
  private static final double DEEPEST_OVERLAP = 0.45;
  private static final double SAME_BASELINE = 0.35;
  private static final double FARTHEST_SCRIPT = 0.6;

  /** More than this is a drop cap or a headline beside other text. */
  private static final double LARGEST_STEP_IN_SIZE = 2.2;

  private static final int SHELVES_TO_SEARCH = 4;
  private static final int MOST_ON_SHELF = 24;

  private final double reach;
  private final BiPredicate<Strip, Strip> mayJoin;
  private final double shelfHeight;

  /** The strips that may still grow, by the height at which they end. */
  private final Map<Integer, List<Strip>> shelves = new HashMap<>();

  private Strips(double reach, double shelfHeight, BiPredicate<Strip, Strip> mayJoin) {
    this.reach = reach;
    this.shelfHeight = shelfHeight;
    this.mayJoin = mayJoin;
  }

  static List<Strip> of(List<Piece> pieces, Artwork artwork, Progress progress) {
    if (pieces.isEmpty()) {
      return List.of();
    }
    double em = Median.of(pieces, Piece::em);
    List<Strip> single = new ArrayList<>(pieces.stream().map(Strip::new).toList());
    single.sort(Comparator.comparingDouble(Strip::left));
    List<Strip> close =
        new Strips(WIDEST_SPACE, em, (one, next) -> !Gutters.isRuled(one, next, artwork))
            .sweep(single, progress);
    Gutters gutters = new Gutters(close, artwork);
    return DropCaps.attach(
        new Strips(WIDEST_GAP, em, (one, next) -> !gutters.part(one, next)).sweep(close, progress));
  }

  private List<Strip> sweep(List<Strip> fromLeft, Progress progress) {
    List<Strip> joined = new ArrayList<>();
    for (Strip next : fromLeft) {
      progress.checkpoint();
      Strip strip = nearestBefore(next);
      if (strip != null && mayJoin.test(strip, next)) {
        shelf(level(strip.trailing())).remove(strip);
        strip.append(next);
      } else {
        strip = next;
        joined.add(next);
      }
      List<Strip> shelf = shelf(level(strip.trailing()));
      if (shelf.size() == MOST_ON_SHELF) {
        shelf.remove(0);
      }
      shelf.add(strip);
    }
    return joined;
  }

  private @Nullable Strip nearestBefore(Strip next) {
    Piece start = next.leading();
    int span = (int) Math.min(SHELVES_TO_SEARCH, 1 + start.em() / shelfHeight);
    Strip nearest = null;
    double least = Double.MAX_VALUE;
    for (int level = level(start) - span; level <= level(start) + span; level++) {
      for (Strip strip : shelves.getOrDefault(level, List.of())) {
        if (fits(strip, next)) {
          double distance =
              Math.abs(next.left() - strip.right())
                  + 2 * Math.abs(start.base() - strip.trailing().base())
                  - (next.first().isDrawnRightAfter(strip.last()) ? start.em() : 0);
          if (distance < least) {
            nearest = strip;
            least = distance;
          }
        }
      }
    }
    return nearest;
  }

  private boolean fits(Strip strip, Strip next) {
    Piece end = strip.trailing();
    Piece start = next.leading();
    double large = Math.max(end.em(), start.em());
    double small = Math.min(end.em(), start.em());
    double gap = next.left() - strip.right();
    if (gap > reach * (large + small) / 2) {
      return false;
    }
    boolean follows = next.first().isDrawnRightAfter(strip.last());
    boolean isScript = small < Strip.LARGEST_SCRIPT * large && gap < WIDEST_SPACE * large;
    boolean isAccent =
        Accents.isAccent(start.last().glyph()) || Accents.isAccent(end.last().glyph());
    double rise = Math.abs(start.base() - end.base());
    if (rise > (isScript || isAccent ? FARTHEST_SCRIPT : SAME_BASELINE) * large
        || (large > LARGEST_STEP_IN_SIZE * small && (!follows || rise > small))) {
      return false;
    }
    return gap > -DEEPEST_OVERLAP * small
        || isAccent
        || (follows && (isScript || start.isInvisible()));
  }

  private int level(Piece piece) {
    return (int) Math.max(-1e9, Math.min(1e9, Math.floor(piece.base() / shelfHeight)));
  }

  private List<Strip> shelf(int level) {
    return shelves.computeIfAbsent(level, _ -> new ArrayList<>());
  }
}
