package io.pdfworks.engine.scene.layout;

import java.util.List;

/** Lines of one size, each beneath the last, and where paragraphs end among them. In ems. */
final class Stack {

  private static final double FLUSH = 0.5;
  private static final double WIDER_GAP = 0.2;
  private static final double NARROWEST_PROSE = 11;
  private static final int LINES_TO_COMPARE = 4;
  private static final String ENDS_OF_SENTENCES = ".!?:\"”’)。！？؟";

  private final List<Row> rows;
  private final double usualPitch;
  private final Cells cells;
  private final boolean isRightToLeft;

  Stack(List<Row> rows, double usualPitch, Cells cells) {
    this.rows = rows;
    this.usualPitch = usualPitch;
    this.cells = cells;
    isRightToLeft = 2 * rows.stream().filter(Row::isRightToLeft).count() > rows.size();
  }

  /** Whether the words themselves say that a sentence goes on. */
  static boolean runsOn(Row upper, Row lower) {
    char first = lower.firstCharacter();
    return !endsSentence(upper)
        && !Markers.isMarker(lower.opening())
        && Scripts.isLetter(first)
        && (Scripts.isSmall(first) || (!Scripts.isCapital(first) && isLong(upper)));
  }

  /**
   * @param first the line with which the paragraph so far begins
   */
  boolean breaksBefore(int next, int first) {
    Row upper = rows.get(next - 1);
    Row lower = rows.get(next);
    if (Markers.isBullet(lower.opening())
        || upper.hasLeader()
        || hasWiderGap(next)
        || (Math.abs(upper.boldShare() - lower.boldShare()) > 0.9 && !runsOn(upper, lower))) {
      return true;
    }
    if (Markers.isMarker(lower.opening())
        && (endsSentence(upper) || Markers.isMarker(rows.get(first).opening()))
        && (next - first == 1 || start(lower) < start(rows.get(first)) + FLUSH * lower.em())) {
      return true;
    }
    double start = Double.MAX_VALUE;
    double end = -Double.MAX_VALUE;
    for (int at = Math.max(0, next - LINES_TO_COMPARE); at < rows.size() && at <= next + 2; at++) {
      if (at >= first || Math.abs(start(rows.get(at)) - start(upper)) < FLUSH * upper.em()) {
        start = Math.min(start, start(rows.get(at)));
        end = Math.max(end, end(rows.get(at)));
      }
    }
    if (cells.part(upper, lower, end - start < NARROWEST_PROSE * upper.em())) {
      return true;
    }
    if (isCentred(upper, lower) || isFlushAtEndOnly(next)) {
      return end - start - upper.width() > lower.firstWord() + 4 * upper.em()
          && !runsOn(upper, lower);
    }
    // Ragged text is not always filled as far as it could be.
    double spare = end - end(upper) - lower.firstWord();
    double allowed = runsOn(upper, lower) ? 0.35 * (end - start) : 0.5 * upper.em();
    return spare > (endsSentence(upper) ? allowed : Math.max(allowed, 2 * upper.em()))
        || isIndented(next, first);
  }

  private boolean hasWiderGap(int next) {
    double pitch = pitch(next);
    double before = next > 1 ? pitch(next - 1) : Double.MAX_VALUE;
    double after = next + 1 < rows.size() ? pitch(next + 1) : Double.MAX_VALUE;
    boolean runsOn = runsOn(rows.get(next - 1), rows.get(next));
    double slack = runsOn ? 2 * WIDER_GAP : WIDER_GAP;
    return pitch > Math.min(before, after) + slack || (!runsOn && pitch > usualPitch + 2 * slack);
  }

  private double pitch(int next) {
    return (rows.get(next - 1).base() - rows.get(next).base()) / rows.get(next).em();
  }

  /** A first line may start further in or further out than the rest, but those are flush. */
  private boolean isIndented(int next, int first) {
    Row upper = rows.get(next - 1);
    Row lower = rows.get(next);
    double indent = (start(lower) - start(upper)) / lower.em();
    if (Math.abs(indent) < FLUSH || runsOn(upper, lower)) {
      return false;
    }
    if (next - first > 1) {
      return true;
    }
    boolean hangs = Math.abs(indent - upper.hang() / lower.em()) < FLUSH;
    boolean comesBack =
        next + 1 < rows.size() && start(rows.get(next + 1)) < start(lower) - FLUSH * lower.em();
    return indent > 0 && !hangs && comesBack && endsSentence(upper);
  }

  private static boolean isCentred(Row upper, Row lower) {
    double left = lower.left() - upper.left();
    double right = upper.right() - lower.right();
    return Math.abs(left) > FLUSH * upper.em() && Math.abs(left - right) < 0.3 * upper.em();
  }

  /** Three lines that each start somewhere else, but end together. */
  private boolean isFlushAtEndOnly(int next) {
    if (rows.size() < 3) {
      return false;
    }
    List<Row> three = rows.subList(Math.max(0, next - 2), Math.max(3, next + 1));
    for (int at = 0; at < 3; at++) {
      Row one = three.get(at);
      Row other = three.get((at + 1) % 3);
      if (Math.abs(end(one) - end(other)) > 0.3 * one.em()
          || Math.abs(start(one) - start(other)) < 0.1 * one.em()) {
        return false;
      }
    }
    return true;
  }

  private static boolean endsSentence(Row row) {
    return ENDS_OF_SENTENCES.indexOf(row.lastCharacter()) >= 0;
  }

  static boolean isLong(Row row) {
    return row.width() > NARROWEST_PROSE * row.em();
  }

  private double start(Row row) {
    return isRightToLeft ? -row.right() : row.left();
  }

  private double end(Row row) {
    return isRightToLeft ? -row.left() : row.right();
  }
}
