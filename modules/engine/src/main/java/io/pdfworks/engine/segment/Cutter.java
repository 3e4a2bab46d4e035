package io.pdfworks.engine.segment;

import io.pdfworks.engine.markdown.Manuscript;
import io.pdfworks.engine.markdown.Piece;
import io.pdfworks.engine.run.Progress;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Cuts a manuscript at its headings, and what is still too large at the best seam that fits. */
public final class Cutter {
  private final Manuscript manuscript;
  private final Room room;
  private final Seams seams;
  private final Bodies bodies;

  public Cutter(Manuscript manuscript, Room room) {
    this.manuscript = manuscript;
    this.room = room;
    seams = new Seams(manuscript.text());
    bodies = new Bodies(manuscript.text(), room);
  }

  public void cut(Progress progress, Consumer<Excerpt> excerpts) {
    for (Section section : Section.of(manuscript, progress)) {
      int last = bodies.trimmed(section.start(), section.end());
      for (int start = section.start(), done = start; done < last; ) {
        progress.checkpoint();
        int end = endOf(start, done, last, section);
        if (start < done && (end == done || cutsNeedlessly(end, done, last, section))) {
          start = done; // The overlap gives way to what is new.
          continue;
        }
        // Not one letter fits beside a header, so it goes without.
        boolean isBare = end == done;
        end = isBare ? manuscript.text().offsetByCodePoints(bodies.skipBlanks(done, last), 1) : end;
        excerpts.accept(excerpt(start, end, isBare, section));
        start = end < last ? overlapBefore(end, start, section) : end;
        done = end;
      }
    }
  }

  private Excerpt excerpt(int start, int end, boolean isBare, Section section) {
    int first = bodies.skipBlanks(start, end);
    return new Excerpt(
        manuscript.pageAt(first),
        manuscript.pageAt(bodies.trimmed(first, end) - 1),
        section.path(),
        isBare ? manuscript.text().substring(first, end) : bodies.of(start, end, section),
        bodies.lacksHeader(start, section));
  }

  /** Gives {@code done}, which is where the last segment ended, if nothing beyond it fits. */
  private int endOf(int start, int done, int last, Section section) {
    int limit = done + longest(last - done, length -> fits(start, done + length, section));
    if (limit == last) {
      return last;
    }
    // A shorter text can have more tokens than a longer one.
    for (int end = bestSeam(done, limit, section);
        end > done;
        end = bestSeam(done, end - 1, section)) {
      if (fits(start, end, section)) {
        return end;
      }
    }
    return done;
  }

  /** Of equal ones, the last. A block that must be cut anyway may start in a half-empty segment. */
  private int bestSeam(int done, int limit, Section section) {
    int first = bodies.skipBlanks(done, limit);
    int half = (done + limit) >>> 1;
    Piece crossed = section.pieceAt(limit);
    boolean isWhole = crossed.start() > first && fitsAlone(crossed, section);
    int best = done;
    Seams.Kind bestKind = Seams.Kind.NONE;
    for (int place = limit; place > first; place--) {
      boolean isGoodEnough =
          isWhole
              ? bestKind.isBetterThan(Seams.Kind.SENTENCE)
              : bestKind.isBetterThan(Seams.Kind.LINE);
      if (place < half && isGoodEnough) {
        break;
      }
      Seams.Kind kind = seams.at(place, section);
      if (kind.isBetterThan(bestKind)) {
        best = place;
        bestKind = kind;
      }
    }
    return best;
  }

  /** Whether it ends in mid-sentence only because of the overlap. */
  private boolean cutsNeedlessly(int end, int done, int last, Section section) {
    return !endsWell(end, last, section)
        && endsWell(endOf(done, done, last, section), last, section);
  }

  private boolean endsWell(int end, int last, Section section) {
    return end == last || seams.at(end, section).isBetterThan(Seams.Kind.LINE);
  }

  /** Whole sentences or rows where one is short enough, else whole words. */
  private int overlapBefore(int end, int start, Section section) {
    String text = manuscript.text();
    if (room.overlap() == 0) {
      return end;
    }
    int reach =
        longest(
            end - start - 1, length -> room.mayRepeat(text.substring(end - length, end).trim()));
    int word = end;
    for (int place = end - reach; place < end; place++) {
      Seams.Kind kind = seams.at(place, section);
      if (kind.isBetterThan(Seams.Kind.LINE)) {
        return place;
      }
      boolean isInRow = section.pieceAt(place).kind() == Piece.Kind.TABLE;
      word = kind.isBetterThan(Seams.Kind.AWKWARD) && !isInRow ? Math.min(word, place) : word;
    }
    return word;
  }

  private boolean fitsAlone(Piece piece, Section section) {
    int length = piece.end() - piece.start();
    return longest(length, part -> fits(piece.start(), piece.start() + part, section)) == length;
  }

  private boolean fits(int start, int end, Section section) {
    return room.holds(bodies.of(start, end, section));
  }

  /** Doubles before it halves, so that the work is that of a segment and not of all the rest. */
  private int longest(int most, IntPredicate fits) {
    int low = 0;
    int high = Math.min(most, room.most());
    while (high > low && fits.test(high)) {
      low = high;
      high = (int) Math.min(most, 2L * high);
    }
    while (high - low > 1) {
      int middle = (low + high) >>> 1;
      if (fits.test(middle)) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
