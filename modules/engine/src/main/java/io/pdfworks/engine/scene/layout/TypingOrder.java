package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.text.unicode.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes a line that has right-to-left text from the order in which it lies to that in which it was
 * typed. The bidirectional algorithm has no inverse, so this guesses its levels and undoes them.
 */
final class TypingOrder {
  private static final String OPENING = "([{«";
  private static final String CLOSING = ")]}»";
  private static final String IN_NUMBERS = ".,:/-\u066b\u066c";
  private static final String BESIDE_NUMBERS = "%$€£₪°\u066a";

  private enum Kind {
    LEFT,
    RIGHT,
    NUMBER,
    NEUTRAL
  }

  private TypingOrder() {}

  /** Whether most words run from right to left. Those have fewer letters. */
  static boolean prevailsIn(List<Piece> pieces) {
    return outweighs(pieces, 2);
  }

  /** A line goes against its page only if nearly all of it does. */
  static boolean isRightToLeft(List<Piece> line, boolean pageIs) {
    return outweighs(line, pageIs ? 8 : 0.5);
  }

  private static boolean outweighs(List<Piece> pieces, double weight) {
    double lead = 0;
    for (Piece piece : pieces) {
      for (Sign sign : piece.signs()) {
        if (Scripts.isRightToLeft(sign.first())) {
          lead += weight;
        } else if (Scripts.isLetter(sign.first())) {
          lead--;
        }
      }
    }
    return lead > 0;
  }

  /** The places of the clusters, in the order of typing. */
  static List<Integer> of(List<Cluster> line, boolean isRightToLeft) {
    int[] levels = levels(kinds(line), isRightToLeft);
    List<Integer> order = new ArrayList<>(IntStream.range(0, line.size()).boxed().toList());
    Bidi.reorder(order, at -> levels[at]);
    for (int at = 0; at < order.size(); at++) {
      if (levels[order.get(at)] == 1) {
        turnBracket(
            line.get(order.get(at)),
            at == 0 || line.get(order.get(at - 1)).isSpace(),
            at + 1 < order.size() && isInWord(line.get(order.get(at + 1)).first()));
      }
    }
    return order;
  }

  /** Fonts name a mirrored bracket by its look or by its meaning. Its place in the word tells. */
  private static void turnBracket(Cluster cluster, boolean afterSpace, boolean beforeWord) {
    int pair = Math.max(OPENING.indexOf(cluster.first()), CLOSING.indexOf(cluster.first()));
    if (pair >= 0 && cluster.text().length() == 1 && afterSpace == beforeWord) {
      cluster.respell(String.valueOf((beforeWord ? OPENING : CLOSING).charAt(pair)));
    }
  }

  private static boolean isInWord(char c) {
    return Scripts.isLetter(c) || Scripts.isDigit(c);
  }

  private static Kind[] kinds(List<Cluster> line) {
    Kind[] kinds = new Kind[line.size()];
    for (int at = 0; at < kinds.length; at++) {
      char c = line.get(at).first();
      boolean afterDigit = at > 0 && Scripts.isDigit(line.get(at - 1).first());
      boolean beforeDigit = at + 1 < kinds.length && Scripts.isDigit(line.get(at + 1).first());
      if (Scripts.isDigit(c)
          || (afterDigit && beforeDigit && IN_NUMBERS.indexOf(c) >= 0)
          || ((afterDigit || beforeDigit) && BESIDE_NUMBERS.indexOf(c) >= 0)) {
        kinds[at] = Kind.NUMBER;
      } else if (Scripts.isRightToLeft(c)) {
        kinds[at] = Kind.RIGHT;
      } else {
        kinds[at] = Scripts.isLetter(c) ? Kind.LEFT : Kind.NEUTRAL;
      }
    }
    return kinds;
  }

  /** A stretch against the line's direction reaches from its first letter to its last. */
  private static int[] levels(Kind[] kinds, boolean isRightToLeft) {
    Kind own = isRightToLeft ? Kind.RIGHT : Kind.LEFT;
    Kind foreign = isRightToLeft ? Kind.LEFT : Kind.RIGHT;
    int base = isRightToLeft ? 1 : 0;
    int[] levels = new int[kinds.length];
    Arrays.fill(levels, base);
    int open = -1;
    for (int at = 0; at < kinds.length; at++) {
      // A number after Latin letters goes with them: "ISO 9001".
      if (kinds[at] == foreign || (isRightToLeft && open >= 0 && kinds[at] == Kind.NUMBER)) {
        Arrays.fill(levels, open < 0 ? at : open, at + 1, base + 1);
        open = at;
      } else if (kinds[at] == own) {
        open = -1;
      }
    }
    for (int at = 0; at < kinds.length; at++) {
      if (kinds[at] == Kind.NUMBER && levels[at] == 1) {
        levels[at] = 2;
      }
    }
    return levels;
  }
}
