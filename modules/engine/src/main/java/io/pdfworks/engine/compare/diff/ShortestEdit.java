package io.pdfworks.engine.compare.diff;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/**
 * Myers's greedy search, in legs. After so many edits it keeps the path that got furthest and sets
 * out again from there, so each element costs at most about half that many steps.
 */
final class ShortestEdit {
  private static final int EDITS_IN_LEG = 300;
  private static final int UNREACHED = -1;

  private final int[] old;
  private final int[] fresh;
  private final Progress progress;

  /** For each number of edits, and of insertions among them: how much of the old is behind. */
  private final int[][] reach = new int[EDITS_IN_LEG + 1][];

  ShortestEdit(int[] old, int[] fresh, Progress progress) {
    this.old = old;
    this.fresh = fresh;
    this.progress = progress;
  }

  void within(Hunk whole, Consumer<Hunk> found) {
    Hunk open = whole;
    while (open.oldLength() > 0 && open.newLength() > 0) {
      progress.checkpoint();
      open = leg(open, found);
    }
    found.accept(open);
  }

  /** Gives what is left. */
  private Hunk leg(Hunk open, Consumer<Hunk> found) {
    int edits = 0;
    int best = 0;
    for (; edits <= EDITS_IN_LEG; edits++) {
      best = advance(open, edits);
      int x = reach[edits][best];
      boolean isThrough = x == open.oldLength() && y(x, edits, best) == open.newLength();
      if (isThrough || edits == EDITS_IN_LEG) {
        break;
      }
    }
    List<Hunk> steps = new ArrayList<>();
    for (int made = edits, inserted = best; made > 0; made--) {
      boolean inserts = byInsertion(open, made, inserted) > byDeletion(open, made, inserted);
      inserted -= inserts ? 1 : 0;
      int x = reach[made - 1][inserted];
      int oldAt = open.oldStart() + x;
      int newAt = open.newStart() + y(x, made - 1, inserted);
      steps.add(new Hunk(oldAt, oldAt + (inserts ? 0 : 1), newAt, newAt + (inserts ? 1 : 0)));
    }
    Collections.reverse(steps);
    steps.forEach(found);
    int x = reach[edits][best];
    return new Hunk(
        open.oldStart() + x, open.oldEnd(), open.newStart() + y(x, edits, best), open.newEnd());
  }

  /** Fills in one row, and says which of its paths is furthest. */
  private int advance(Hunk open, int edits) {
    if (reach[edits] == null) {
      reach[edits] = new int[edits + 1];
    }
    int best = 0;
    int furthest = UNREACHED;
    for (int inserted = 0; inserted <= edits; inserted++) {
      int x =
          edits == 0
              ? 0
              : Math.max(byInsertion(open, edits, inserted), byDeletion(open, edits, inserted));
      if (x != UNREACHED) {
        int y = y(x, edits, inserted);
        while (x < open.oldLength()
            && y < open.newLength()
            && old[open.oldStart() + x] == fresh[open.newStart() + y]) {
          x++;
          y++;
        }
        // Among equals, the one that heads for the end.
        boolean isBehind = open.newLength() - y >= open.oldLength() - x;
        if (x + y > furthest || (x + y == furthest && isBehind)) {
          furthest = x + y;
          best = inserted;
        }
      }
      reach[edits][inserted] = x;
    }
    return best;
  }

  private int byInsertion(Hunk open, int edits, int inserted) {
    int x = inserted == 0 ? UNREACHED : reach[edits - 1][inserted - 1];
    return x != UNREACHED && y(x, edits, inserted) <= open.newLength() ? x : UNREACHED;
  }

  private int byDeletion(Hunk open, int edits, int inserted) {
    int x = inserted == edits ? UNREACHED : reach[edits - 1][inserted];
    return x != UNREACHED && x < open.oldLength() ? x + 1 : UNREACHED;
  }

  private static int y(int x, int edits, int inserted) {
    return x + inserted - (edits - inserted);
  }
}
