package io.pdfworks.engine.scene.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the spaces of a line. Measures are in ems. */
final class Words {
  private static final double LEAST_SPACE = 0.16;

  /** A space that is drawn but takes less room than this is none. */
  private static final double LEAST_DRAWN_SPACE = 0.03;

  private static final double WIDEST_TRACKING = 0.5;
  private static final double EVEN = 0.1;
  private static final int FEWEST_LETTERS_SPACED_OUT = 4;

  private Words() {}

  /** The signs of each word, from left to right. */
  static List<List<Sign>> of(List<Piece> pieces) {
    double[] gaps = new double[pieces.size()];
    double right = pieces.get(0).right();
    for (int at = 1; at < pieces.size(); at++) {
      Piece piece = pieces.get(at);
      gaps[at] = (piece.left() - right) / Math.max(piece.em(), pieces.get(at - 1).em());
      right = Math.max(right, piece.right());
    }
    closeUpTracking(pieces, gaps);
    List<List<Sign>> words = new ArrayList<>();
    for (int at = 0; at < pieces.size(); at++) {
      if (at == 0 || isSpace(pieces.get(at - 1), pieces.get(at), gaps[at])) {
        words.add(new ArrayList<>());
      }
      words.get(words.size() - 1).addAll(pieces.get(at).signs());
    }
    return words;
  }

  private static boolean isSpace(Piece before, Piece after, double gap) {
    if (before.endsWord() && after.isDrawnRightAfter(before)) {
      return gap > LEAST_DRAWN_SPACE || (before.isInvisible() && !isWide(before, after));
    }
    return gap > (isWide(before, after) ? WIDEST_TRACKING : LEAST_SPACE);
  }

  private static boolean isWide(Piece before, Piece after) {
    return Scripts.isWide(before.last().first()) && Scripts.isWide(after.first().first());
  }

  /** Letters that are set evenly apart, as in a heading, are one word. */
  private static void closeUpTracking(List<Piece> pieces, double[] gaps) {
    for (int first = 0, end = 1; first < pieces.size(); first = end++) {
      while (end < pieces.size()
          && isLoneLetter(pieces.get(end - 1))
          && !pieces.get(end - 1).endsWord()
          && isLoneLetter(pieces.get(end))
          && gaps[end] < WIDEST_TRACKING
          && Math.abs(gaps[end] - gaps[first + 1]) < EVEN) {
        end++;
      }
      if (end - first >= FEWEST_LETTERS_SPACED_OUT) {
        Arrays.fill(gaps, first + 1, end, 0);
      }
    }
  }

  private static boolean isLoneLetter(Piece piece) {
    char c = piece.first().first();
    return piece.signs().size() == 1 && (Scripts.isCapital(c) || Scripts.isSmall(c));
  }
}
