package io.pdfworks.engine.compare;

import io.pdfworks.engine.compare.diff.Diff;
import io.pdfworks.engine.compare.diff.Hunk;
import io.pdfworks.engine.geometry.Bounds;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The differences between two texts, in the stretches that a person would mark. */
final class TextChanges {
  /** No more equal words than this between two longer changes are equal by chance. */
  private static final int LONGEST_ISLAND = 3;

  private static final int FARTHEST_SLIDE = 2000;
  private static final int SHORTEST_MOVE = 5;
  private static final int CONTEXT = 4;

  private final List<Token> old;
  private final List<Token> fresh;
  private final int[] oldIds;
  private final int[] newIds;
  private final List<Hunk> hunks;

  /** The keys are what is compared of the tokens. */
  TextChanges(
      List<Token> old,
      List<String> oldKeys,
      List<Token> fresh,
      List<String> newKeys,
      Progress progress) {
    this.old = old;
    this.fresh = fresh;
    Map<String, Integer> ids = new HashMap<>();
    oldIds = numbered(oldKeys, ids);
    newIds = numbered(newKeys, ids);
    hunks = withoutIslands(Diff.between(oldIds, newIds, progress));
    for (int at = 0; at < hunks.size(); at++) {
      progress.checkpoint();
      hunks.set(at, slid(at));
    }
  }

  /** Tells the pages of each two tokens that are the same, in order. */
  void forEachMatch(BiConsumer<Integer, Integer> pages) {
    int oldAt = 0;
    int newAt = 0;
    for (int next = 0; next <= hunks.size(); next++) {
      int end = next < hunks.size() ? hunks.get(next).oldStart() : old.size();
      while (oldAt < end) {
        pages.accept(old.get(oldAt++).page(), fresh.get(newAt++).page());
      }
      if (next < hunks.size()) {
        oldAt = hunks.get(next).oldEnd();
        newAt = hunks.get(next).newEnd();
      }
    }
  }

  List<Change> changes() {
    Map<String, Deque<Hunk>> deleted = new HashMap<>();
    for (Hunk hunk : hunks) {
      if (hunk.newLength() == 0 && hunk.oldLength() >= SHORTEST_MOVE) {
        String words = Arrays.toString(Arrays.copyOfRange(oldIds, hunk.oldStart(), hunk.oldEnd()));
        deleted.computeIfAbsent(words, _ -> new ArrayDeque<>()).add(hunk);
      }
    }
    Map<Hunk, Hunk> origins = new HashMap<>();
    for (Hunk hunk : hunks) {
      if (hunk.oldLength() == 0 && !deleted.isEmpty()) {
        String words = Arrays.toString(Arrays.copyOfRange(newIds, hunk.newStart(), hunk.newEnd()));
        Deque<Hunk> same = deleted.get(words);
        if (same != null && !same.isEmpty()) {
          origins.put(hunk, same.remove());
        }
      }
    }
    Set<Hunk> left = new HashSet<>(origins.values());
    return hunks.stream()
        .filter(hunk -> !left.contains(hunk))
        .map(hunk -> change(origins.get(hunk), hunk))
        .toList();
  }

  private Change change(@Nullable Hunk origin, Hunk hunk) {
    Change.Kind kind = hunk.newLength() == 0 ? Change.Kind.DELETED : Change.Kind.REPLACED;
    if (hunk.oldLength() == 0) {
      kind = origin == null ? Change.Kind.INSERTED : Change.Kind.MOVED;
    }
    Hunk from = origin == null ? hunk : origin;
    int start = hunk.newStart();
    int end = hunk.newEnd();
    return new Change(
        kind,
        Change.Subject.TEXT,
        "",
        side(old, from.oldStart(), from.oldEnd()),
        side(fresh, start, end),
        Tokens.text(fresh.subList(Math.max(0, start - CONTEXT), start)),
        Tokens.text(fresh.subList(end, Math.min(fresh.size(), end + CONTEXT))));
  }

  private static Change.Side side(List<Token> all, int start, int end) {
    if (start < end) {
      List<Token> tokens = all.subList(start, end);
      return new Change.Side(Tokens.text(tokens), Tokens.places(tokens));
    }
    if (all.isEmpty()) {
      return Change.Side.NOTHING;
    }
    boolean isAtEnd = start == all.size() || (start > 0 && all.get(start).gap() == Token.Gap.PAGE);
    Token next = all.get(isAtEnd ? start - 1 : start);
    Bounds box = next.box();
    double x = isAtEnd ? box.right() : box.left();
    return new Change.Side(
        "", List.of(new Place(next.page(), new Bounds(x, box.bottom(), x, box.top()))));
  }

  private static int[] numbered(List<String> keys, Map<String, Integer> ids) {
    return keys.stream().mapToInt(key -> ids.computeIfAbsent(key, _ -> ids.size())).toArray();
  }

  private static List<Hunk> withoutIslands(List<Hunk> found) {
    List<Hunk> joined = new ArrayList<>();
    for (Hunk next : found) {
      Hunk hunk = next;
      while (!joined.isEmpty() && isIslandBetween(joined.get(joined.size() - 1), hunk)) {
        hunk = joined.remove(joined.size() - 1).through(hunk);
      }
      joined.add(hunk);
    }
    return joined;
  }

  private static boolean isIslandBetween(Hunk one, Hunk next) {
    int island = next.oldStart() - one.oldEnd();
    int smaller = Math.min(size(one), size(next));
    return island <= LONGEST_ISLAND
        && (smaller > 2 * island || Math.max(size(one), size(next)) > 16 * island);
  }

  private static int size(Hunk hunk) {
    return Math.max(hunk.oldLength(), hunk.newLength());
  }

  /**
   * An insertion that starts with the words that follow it could as well lie further on. It is put
   * where it starts and ends most like a page, a paragraph or a sentence.
   */
  private Hunk slid(int place) {
    Hunk hunk = hunks.get(place);
    if (hunk.oldLength() > 0 && hunk.newLength() > 0) {
      return hunk;
    }
    boolean inserts = hunk.oldLength() == 0;
    int[] ids = inserts ? newIds : oldIds;
    List<Token> tokens = inserts ? fresh : old;
    int start = inserts ? hunk.newStart() : hunk.oldStart();
    int end = start + size(hunk);
    int behind = hunk.oldStart() - (place == 0 ? 0 : hunks.get(place - 1).oldEnd());
    int ahead =
        (place + 1 == hunks.size() ? old.size() : hunks.get(place + 1).oldStart()) - hunk.oldEnd();
    int by = 0;
    while (-by < Math.min(behind, FARTHEST_SLIDE) && ids[start + by - 1] == ids[end + by - 1]) {
      by--;
    }
    int best = by;
    while (by < Math.min(ahead, FARTHEST_SLIDE) && ids[start + by] == ids[end + by]) {
      by++;
      if (edge(tokens, start + by) + edge(tokens, end + by)
          >= edge(tokens, start + best) + edge(tokens, end + best)) {
        best = by;
      }
    }
    return hunk.shifted(best);
  }

  private static int edge(List<Token> tokens, int at) {
    if (at == 0 || at == tokens.size()) {
      return 4;
    }
    String before = tokens.get(at - 1).text();
    int sentence = ".!?。".indexOf(before.charAt(before.length() - 1)) >= 0 ? 1 : 0;
    return sentence
        + switch (tokens.get(at).gap()) {
          case PAGE -> 3;
          case PARAGRAPH -> 2;
          case NONE, SPACE, LINE -> 0;
        };
  }
}
