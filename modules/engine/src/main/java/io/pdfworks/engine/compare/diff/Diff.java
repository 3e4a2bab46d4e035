package io.pdfworks.engine.compare.diff;

import io.pdfworks.engine.run.Progress;
import java.util.ArrayList;
import java.util.List;

/**
 * Pins the sequences together at phrases that each has once, and finds the shortest edit between
 * the pins. A shortest edit of the whole would cost the square of the length, and would match the
 * small words of unrelated passages.
 */
public final class Diff {
  /** The lengths of the phrases, tried in turn on what the last left open. */
  private static final int[] PHRASES = {8, 3};

  /** In a stretch this short, the shortest edit is cheap and right. */
  private static final int SHORT = 64;

  private final int[] old;
  private final int[] fresh;
  private final Progress progress;
  private final ShortestEdit shortest;
  private final List<Hunk> hunks = new ArrayList<>();

  private Diff(int[] old, int[] fresh, Progress progress) {
    this.old = old;
    this.fresh = fresh;
    this.progress = progress;
    shortest = new ShortestEdit(old, fresh, progress);
  }

  /** In order, and with something equal between any two. */
  public static List<Hunk> between(int[] old, int[] fresh, Progress progress) {
    Diff diff = new Diff(old, fresh, progress);
    diff.resolve(new Hunk(0, old.length, 0, fresh.length), 0);
    return diff.hunks;
  }

  private void resolve(Hunk whole, int round) {
    Hunk open = trimmed(whole);
    if (open.oldLength() == 0 || open.newLength() == 0) {
      add(open);
    } else if (round == PHRASES.length || open.oldLength() + open.newLength() < SHORT) {
      shortest.within(open, this::add);
    } else {
      int oldAt = open.oldStart();
      int newAt = open.newStart();
      for (Pins.Pin pin : Pins.within(old, fresh, open, PHRASES[round], progress)) {
        if (pin.oldAt() > oldAt || pin.newAt() > newAt) {
          resolve(new Hunk(oldAt, pin.oldAt(), newAt, pin.newAt()), round + 1);
        }
        oldAt = pin.oldAt() + 1;
        newAt = pin.newAt() + 1;
      }
      resolve(new Hunk(oldAt, open.oldEnd(), newAt, open.newEnd()), round + 1);
    }
  }

  private Hunk trimmed(Hunk hunk) {
    int most = Math.min(hunk.oldLength(), hunk.newLength());
    int head = 0;
    while (head < most && old[hunk.oldStart() + head] == fresh[hunk.newStart() + head]) {
      head++;
    }
    int tail = 0;
    while (head + tail < most && old[hunk.oldEnd() - 1 - tail] == fresh[hunk.newEnd() - 1 - tail]) {
      tail++;
    }
    return new Hunk(
        hunk.oldStart() + head, hunk.oldEnd() - tail, hunk.newStart() + head, hunk.newEnd() - tail);
  }

  private void add(Hunk hunk) {
    int last = hunks.size() - 1;
    if (last >= 0 && hunks.get(last).oldEnd() == hunk.oldStart()) {
      hunks.set(last, hunks.get(last).through(hunk));
    } else if (hunk.oldLength() + hunk.newLength() > 0) {
      hunks.add(hunk);
    }
  }
}
