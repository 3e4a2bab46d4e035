package io.pdfworks.engine.compare;

import io.pdfworks.engine.compare.diff.Diff;
import io.pdfworks.engine.compare.diff.Hunk;
import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the pages that share the most words. Those that share none are paired by their look, and
 * what is left over in the order in which it comes.
 */
final class Pairing {
  /** Either may be 0. */
  record Pair(int old, int fresh) {
    boolean isWhole() {
      return old > 0 && fresh > 0;
    }
  }

  /** Two pages that share words, and the best chain of such that ends with them. */
  private static final class Link {
    private final Pair pair;
    private int words;
    private @Nullable Link before;

    private Link(Pair pair) {
      this.pair = pair;
    }
  }

  /** Of the shorter page. Any two pages have a few words in common. */
  private static final double LEAST_SHARE = 0.1;

  private final Version old;
  private final Version fresh;
  private final Progress progress;
  private final List<Pair> pairs = new ArrayList<>();
  private int oldDone;
  private int newDone;

  private Pairing(Version old, Version fresh, Progress progress) {
    this.old = old;
    this.fresh = fresh;
    this.progress = progress;
  }

  static List<Pair> of(Version old, Version fresh, TextChanges text, Progress progress) {
    Pairing pairing = new Pairing(old, fresh, progress);
    List<Link> links = links(text);
    links.removeIf(link ->
        link.words
            < LEAST_SHARE
                * Math.min(old.sheet(link.pair.old).words(), fresh.sheet(link.pair.fresh).words()));
    for (Pair pair : heaviestChain(links)) {
      pairing.byLook(pair.old - 1, pair.fresh - 1);
      pairing.inOrder(pair.old, pair.fresh);
    }
    pairing.byLook(old.sheets().size(), fresh.sheets().size());
    return pairing.pairs;
  }

  private static List<Link> links(TextChanges text) {
    List<Link> links = new ArrayList<>();
    text.forEachMatch((oldPage, newPage) -> {
      Pair last = links.isEmpty() ? null : links.get(links.size() - 1).pair;
      if (last == null || last.old != oldPage || last.fresh != newPage) {
        links.add(new Link(new Pair(oldPage, newPage)));
      }
      links.get(links.size() - 1).words++;
    });
    return links;
  }

  /** The links rise on both sides, so those that may come before one are a prefix of them. */
  private static List<Pair> heaviestChain(List<Link> links) {
    Link best = null;
    Link bestBefore = null;
    int free = 0;
    for (Link link : links) {
      for (;
          links.get(free).pair.old < link.pair.old && links.get(free).pair.fresh < link.pair.fresh;
          free++) {
        bestBefore = heavier(bestBefore, links.get(free));
      }
      link.before = bestBefore;
      link.words += bestBefore == null ? 0 : bestBefore.words;
      best = heavier(best, link);
    }
    List<Pair> chain = new ArrayList<>();
    for (Link link = best; link != null; link = link.before) {
      chain.add(link.pair);
    }
    Collections.reverse(chain);
    return chain;
  }

  private static Link heavier(@Nullable Link one, Link other) {
    return one != null && one.words >= other.words ? one : other;
  }

  /** Goes on through those pages. */
  private void byLook(int oldLast, int newLast) {
    int oldFirst = oldDone;
    int newFirst = newDone;
    for (Hunk hunk :
        Diff.between(looks(old, oldFirst, oldLast), looks(fresh, newFirst, newLast), progress)) {
      inOrder(oldFirst + hunk.oldStart(), newFirst + hunk.newStart());
      inOrder(oldFirst + hunk.oldEnd(), newFirst + hunk.newEnd());
    }
    inOrder(oldLast, newLast);
  }

  private void inOrder(int oldLast, int newLast) {
    while (oldDone < oldLast || newDone < newLast) {
      pairs.add(new Pair(oldDone < oldLast ? ++oldDone : 0, newDone < newLast ? ++newDone : 0));
    }
  }

  private static int[] looks(Version version, int first, int end) {
    return version.sheets().subList(first, end).stream()
        .mapToInt(sheet -> (int) (sheet.look() >>> 32))
        .toArray();
  }
}
