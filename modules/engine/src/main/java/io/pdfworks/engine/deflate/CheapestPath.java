package io.pdfworks.engine.deflate;

/** Chooses among literals and matches, from the end backwards, so that the whole costs least. */
final class CheapestPath {
  private static final int LITERAL = Alphabet.step(1, 0);

  private final byte[] data;
  private final Matches matches;
  private final int[] costs;
  private final int[] steps;

  CheapestPath(byte[] data, Matches matches) {
    this.data = data;
    this.matches = matches;
    costs = new int[matches.firsts.length];
    steps = new int[matches.firsts.length];
  }

  /** Positions are the input's, and lie in the stretch whose matches were last found. */
  void choose(int from, int to, Prices prices) {
    int offset = matches.from;
    int end = to - offset;
    int[] firsts = matches.firsts;
    int[] found = matches.steps;
    int[] lengthPrices = prices.lengths;
    costs[end] = 0;
    for (int at = end - 1; at >= from - offset; at--) {
      int cheapest = costs[at + 1] + prices.literals[data[offset + at] & 0xff];
      int step = LITERAL;
      int length = Alphabet.SHORTEST_MATCH;
      for (int match = firsts[at], last = firsts[at + 1]; match < last; match++) {
        int distance = Alphabet.distanceOf(found[match]);
        int price = prices.distance(distance);
        for (int longest = Math.min(Alphabet.lengthOf(found[match]), end - at);
            length <= longest;
            length++) {
          int cost = price + lengthPrices[length] + costs[at + length];
          if (cost < cheapest) {
            cheapest = cost;
            step = Alphabet.step(length, distance);
          }
        }
      }
      costs[at] = cheapest;
      steps[at] = step;
    }
  }

  int stepAt(int position) {
    return steps[position - matches.from];
  }

  /** Counts steps up to a position or a number of them, and gives the position that it reached. */
  int tally(int from, int to, int mostSteps, Tally into) {
    int at = from;
    for (int taken = 0; at < to && taken < mostSteps; taken++) {
      into.count(stepAt(at), data[at]);
      at += Alphabet.lengthOf(stepAt(at));
    }
    return at;
  }
}
