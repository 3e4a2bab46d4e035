package io.pdfworks.engine.tables;

import io.pdfworks.engine.prose.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The stretches of a page's width that a table's columns fill, with white between them. */
final class Lanes {
  private record Lane(double left, double right) {}

  /** A phrase, and the first and last lane that it lies in. */
  record Entry(Phrase phrase, int from, int to) {
    boolean spans() {
      return to > from;
    }

    boolean meets(Entry other) {
      return from <= other.to && other.from <= to;
    }
  }

  /** In ems. A gap this wide parts two cells where it lies between two lanes. */
  private static final double NARROWEST_GUTTER = 0.45;

  private final List<Lane> lanes = new ArrayList<>();

  /** The tiers with the most phrases say where the lanes are, and the others only widen them. */
  static Lanes of(List<Tier> tiers) {
    Lanes lanes = new Lanes();
    tiers.stream()
        .sorted(Comparator.comparingInt(tier -> -tier.phrases().size()))
        .forEach(lanes::add);
    for (int at = lanes.count() - 1; at > 0; at--) {
      if (lanes.areOne(at - 1, tiers)) {
        lanes.lanes.set(at - 1, new Lane(lanes.left(at - 1), lanes.lanes.remove(at).right()));
      }
    }
    return lanes;
  }

  static Lanes between(List<Double> edges) {
    Lanes lanes = new Lanes();
    for (int at = 1; at < edges.size(); at++) {
      lanes.lanes.add(new Lane(edges.get(at - 1) + 1, edges.get(at) - 1));
    }
    return lanes;
  }

  void add(Tier tier) {
    for (Phrase phrase : tier.phrases()) {
      Box box = phrase.box();
      int first = firstEndingAfter(box.left());
      int met = metBy(box);
      if (met == 1) {
        lanes.set(
            first,
            new Lane(Math.min(left(first), box.left()), Math.max(right(first), box.right())));
      } else if (met == 0
          && (!tier.isSingle()
              || lanes.isEmpty()
              || (first == 0 && box.right() > left(0) - 8 * tier.size()))) {
        lanes.add(first, new Lane(box.left(), box.right()));
      }
    }
  }

  int count() {
    return lanes.size();
  }

  double left(int lane) {
    return lanes.get(lane).left();
  }

  double right(int lane) {
    return lanes.get(lane).right();
  }

  /** How many of its phrases reach over a gutter, or share a lane with the one before. */
  int misfitsIn(Tier tier) {
    int misfits = 0;
    int last = -1;
    for (Phrase phrase : tier.phrases()) {
      int met = metBy(phrase.box());
      int first = firstEndingAfter(phrase.box().left());
      misfits += met > 1 || (met == 1 && first == last) ? 1 : 0;
      last = met == 0 ? -1 : first;
    }
    return misfits;
  }

  /** How many of its phrases lie in one lane. */
  long fitsIn(Tier tier) {
    return tier.phrases().stream().filter(phrase -> metBy(phrase.box()) == 1).count();
  }

  /** From left to right. No two meet. */
  List<Entry> entriesOf(Tier tier) {
    List<Entry> entries = new ArrayList<>();
    for (Phrase whole : tier.phrases()) {
      for (Phrase phrase : partedAtGutters(whole)) {
        Entry entry = entryOf(phrase);
        while (!entries.isEmpty() && entries.get(entries.size() - 1).to() >= entry.from()) {
          Entry before = entries.remove(entries.size() - 1);
          entry =
              new Entry(
                  before.phrase().followedBy(entry.phrase()),
                  Math.min(before.from(), entry.from()),
                  Math.max(before.to(), entry.to()));
        }
        entries.add(entry);
      }
    }
    return entries;
  }

  Entry entryOf(Phrase phrase) {
    Box box = phrase.box();
    int first = firstEndingAfter(box.left());
    int met = metBy(box);
    if (met > 0) {
      return new Entry(phrase, first, first + met - 1);
    }
    boolean isNearerLeft =
        first == count()
            || (first > 0 && box.left() - right(first - 1) < left(first) - box.right());
    return isNearerLeft ? new Entry(phrase, first - 1, first - 1) : new Entry(phrase, first, first);
  }

  private List<Phrase> partedAtGutters(Phrase phrase) {
    List<Scrap> scraps = phrase.scraps();
    List<Phrase> parts = new ArrayList<>();
    for (int start = 0, end = 1; end <= scraps.size(); end++) {
      if (end == scraps.size() || isGutter(scraps.get(end - 1), scraps.get(end))) {
        parts.add(Phrase.of(scraps.subList(start, end)));
        start = end;
      }
    }
    return parts;
  }

  private boolean isGutter(Scrap left, Scrap right) {
    int lane = firstEndingAfter(right.box().left());
    if (lane == 0
        || lane == count()
        || right.text().isEmpty()
        || left.box().right() > left(lane) + 1) {
      return false;
    }
    boolean endsLane =
        Figures.isOne(right.text()) && Math.abs(right.box().right() - right(lane)) < 1;
    return endsLane || right.box().left() - left.box().right() > NARROWEST_GUTTER * right.size();
  }

  /** A heading set left over figures set right has a lane of its own, which nothing else is in. */
  private boolean areOne(int lane, List<Tier> tiers) {
    int[] counts = new int[2];
    for (Tier tier : tiers) {
      boolean isLeft = tier.phrases().stream().anyMatch(phrase -> liesIn(phrase, lane));
      boolean isRight = tier.phrases().stream().anyMatch(phrase -> liesIn(phrase, lane + 1));
      if (isLeft && isRight) {
        return false;
      }
      counts[0] += isLeft ? 1 : 0;
      counts[1] += isRight ? 1 : 0;
    }
    return Math.min(counts[0], counts[1]) <= 2
        || left(lane + 1) - right(lane) < tiers.get(0).size() / 2;
  }

  private boolean liesIn(Phrase phrase, int lane) {
    return firstEndingAfter(phrase.box().left()) == lane && metBy(phrase.box()) == 1;
  }

  private int metBy(Box box) {
    int first = firstEndingAfter(box.left());
    int end = first;
    while (end < count() && left(end) < box.right()) {
      end++;
    }
    return end - first;
  }

  private int firstEndingAfter(double x) {
    int lane = 0;
    while (lane < count() && right(lane) <= x) {
      lane++;
    }
    return lane;
  }
}
