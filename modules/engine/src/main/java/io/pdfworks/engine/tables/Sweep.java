package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stretches of tiers that may be a table with no upright rules. It starts from the
 * longest stretch that keeps to one set of lanes, and adds headings above and odd rows below.
 */
final class Sweep {
  /** In ems, of the white between two tiers. */
  private static final double WIDEST_GAP = 3;

  private static final double TIGHT = 0.8;
  private static final int MOST_SINGLES = 4;
  private static final int MOST_HEADINGS = 8;

  private final List<Tier> tiers;
  private final List<Box> obstacles;
  private final Ruling ruling;

  private record Stretch(int from, int to, Lanes lanes, int cells) {}

  Sweep(List<Tier> tiers, List<Box> obstacles, Ruling ruling) {
    this.tiers = tiers;
    this.obstacles = obstacles;
    this.ruling = ruling;
  }

  void find(Progress progress, Predicate<List<Tier>> isTaken) {
    Deque<int[]> left = new ArrayDeque<>();
    left.add(new int[] {0, tiers.size()});
    while (!left.isEmpty()) {
      progress.checkpoint();
      int[] range = left.remove();
      Stretch core = longest(range[0], range[1]);
      if (core != null) {
        int top = top(core, range[0]);
        int bottom = bottom(core, range[1]);
        boolean isTable = isTaken.test(tiers.subList(top, bottom));
        left.add(new int[] {range[0], isTable ? top : core.from()});
        left.add(new int[] {isTable ? bottom : core.to(), range[1]});
      }
    }
  }

  private @Nullable Stretch longest(int from, int to) {
    Stretch best = null;
    for (int start = from; start < to; start++) {
      if (!tiers.get(start).isSingle()) {
        Stretch stretch = stretchFrom(start, to);
        best = best == null || stretch.cells() > best.cells() ? stretch : best;
        start = stretch.to() - 1;
      }
    }
    return best;
  }

  private Stretch stretchFrom(int start, int limit) {
    Lanes lanes = new Lanes();
    int end = start;
    int cells = 0;
    for (int at = start; at < limit && (at == start || keepsTo(lanes, at, end)); at++) {
      if (!tiers.get(at).isSingle()) {
        lanes.add(tiers.get(at));
        cells += tiers.get(at).phrases().size();
        end = at + 1;
      }
    }
    return new Stretch(start, end, lanes, cells);
  }

  private boolean keepsTo(Lanes lanes, int at, int lastFull) {
    Tier tier = tiers.get(at);
    boolean isWrapped =
        tiers.get(at - 1).gapTo(tier) < TIGHT && lanes.entryOf(tier.first()).from() > 0;
    return follows(at, lanes)
        && 5 * lanes.misfitsIn(tier) < tier.phrases().size()
        && (tier.isSingle() ? at - lastFull < MOST_SINGLES || isWrapped : lanes.fitsIn(tier) > 0);
  }

  /** Whether nothing parts it from the tier above. */
  private boolean follows(int at, Lanes lanes) {
    Tier upper = tiers.get(at - 1);
    Tier lower = tiers.get(at);
    Box between =
        Box.between(
            lanes.left(0),
            upper.box().centreY(),
            lanes.right(lanes.count() - 1),
            lower.box().centreY());
    return upper.gapTo(lower)
            < (isCrossed(lanes, upper.base(), lower.base()) ? 1.5 : 1) * WIDEST_GAP
        && !lower.first().isCaption()
        && !upper.first().isCaption()
        && Math.max(upper.size(), lower.size()) < 1.5 * Math.min(upper.size(), lower.size())
        && obstacles.stream().noneMatch(obstacle -> obstacle.isNear(between, -1));
  }

  private int bottom(Stretch core, int limit) {
    Lanes lanes = core.lanes();
    int end = core.to();
    for (int at = end, singles = 0; at < limit && follows(at, lanes); at++) {
      Tier tier = tiers.get(at);
      if (!tier.isSingle()) {
        if (lanes.fitsIn(tier) - lanes.misfitsIn(tier) < (at == end ? 0 : lanes.count() / 2)
            || lanes.fitsIn(tier) == 0) {
          break;
        }
        end = at + 1;
        singles = 0;
      } else if (at == end && isWrapped(at, lanes)) {
        end++;
      } else if (++singles > (lanes.misfitsIn(tier) == 0 ? MOST_SINGLES : 1)) {
        break;
      }
    }
    return end;
  }

  private boolean isWrapped(int at, Lanes lanes) {
    Tier tier = tiers.get(at);
    return lanes.fitsIn(tier) == 1
        && tiers.get(at - 1).gapTo(tier) < TIGHT
        && !isCrossed(lanes, tiers.get(at - 1).base(), tier.box().centreY())
        && (lanes.entryOf(tier.first()).from() > 0
            || tier.first().startsSmall()
            || isCrossed(lanes, tier.base(), tier.base() + tier.size()));
  }

  private int top(Stretch core, int limit) {
    Lanes lanes = core.lanes();
    int start = core.from();
    for (int at = start - 1;
        at >= limit && start - at < MOST_HEADINGS && follows(at + 1, lanes);
        at--) {
      Tier tier = tiers.get(at);
      Lanes.Entry first = lanes.entryOf(tier.first());
      boolean isUnderRule = isCrossed(lanes, tier.box().top() - tier.size(), tier.box().centreY());
      boolean isOverRule = isCrossed(lanes, tier.base(), tiers.get(at + 1).box().centreY());
      if (first.from() == 0
          && first.spans()
          && (tier.isSingle() || lanes.fitsIn(tier) < 2)
          && !(isUnderRule && at + 1 == core.from())) {
        break;
      }
      if (!tier.isSingle()) {
        boolean isSparse = 2 * lanes.fitsIn(tier) < lanes.count();
        if (isOverRule
            ? isSparse && start < core.from()
            : tier.gapTo(tiers.get(at + 1)) > (isSparse ? 1 : 2)) {
          break;
        }
        start = at;
      } else if (first.from() > 0
          && (isUnderRule || (!isOverRule && at + 1 == start && isHeading(first, at)))) {
        start = at;
      } else if (start - at > 2) {
        break;
      }
    }
    return start;
  }

  /** Of one column, or of those that a rule under it gathers. */
  private boolean isHeading(Lanes.Entry entry, int at) {
    Tier tier = tiers.get(at);
    boolean isUnderlined =
        ruling.dividersBetween(tier.base(), tiers.get(at + 1).box().centreY()).stream()
            .anyMatch(rule -> rule.shared(tier.box().left(), tier.box().right()) > 0);
    return isUnderlined || (!entry.spans() && tier.gapTo(tiers.get(at + 1)) < TIGHT);
  }

  private boolean isCrossed(Lanes lanes, double top, double bottom) {
    return ruling.isCrossed(
        Box.between(lanes.left(0), top, lanes.right(lanes.count() - 1), bottom), top, bottom);
  }
}
