package io.pdfworks.engine.image.jpeg;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.List;

/** The best code for the symbols that were counted, within JPEG's limit on length. */
final class HuffmanCode {
  /** Takes the code of all ones, which JPEG forbids. */
  private static final int RESERVED = 256;

  final int[] counts = new int[256];

  /** For each symbol, its code above five bits of length. */
  final int[] entries = new int[256];

  private final Bytes definition = new Bytes(64);

  /** Call this once, after counting. */
  void build() {
    List<Integer> symbols = new ArrayList<>();
    for (int symbol = 0; symbol < RESERVED; symbol++) {
      if (counts[symbol] > 0) {
        symbols.add(symbol);
      }
    }
    if (symbols.isEmpty()) {
      return;
    }
    symbols.sort((a, b) -> Integer.compare(counts[b], counts[a]));
    int[] perLength = limited(depths(symbols));
    for (int length = 1; length <= HuffmanTable.LONGEST; length++) {
      definition.write(perLength[length]);
    }
    for (int length = 1, code = 0, index = 0; index < symbols.size(); length++, code <<= 1) {
      for (int i = 0; i < perLength[length]; i++, code++) {
        int symbol = symbols.get(index++);
        entries[symbol] = (code << 5) | length;
        definition.write(symbol);
      }
    }
  }

  /** As a file states it; empty if no symbol was counted. */
  byte[] definition() {
    return definition.toArray();
  }

  /** What the counted symbols and the definition take. */
  long bits() {
    long bits = 8L * definition.size();
    for (int symbol = 0; symbol < RESERVED; symbol++) {
      bits += (long) counts[symbol] * (entries[symbol] & 31);
    }
    return bits;
  }

  /** How many leaves lie at each depth of Huffman's tree, the reserved one among them. */
  private int[] depths(List<Integer> commonestFirst) {
    int leaves = commonestFirst.size() + 1;
    long[] weights = new long[2 * leaves - 1];
    for (int i = 1; i < leaves; i++) {
      weights[i] = counts[commonestFirst.get(leaves - 1 - i)];
    }
    int[] parents = new int[weights.length];
    for (int node = leaves, leaf = 0, branch = leaves; node < weights.length; node++) {
      for (int child = 0; child < 2; child++) {
        boolean takesLeaf = leaf < leaves && (branch == node || weights[leaf] <= weights[branch]);
        int lightest = takesLeaf ? leaf++ : branch++;
        weights[node] += weights[lightest];
        parents[lightest] = node;
      }
    }
    int[] depths = new int[weights.length];
    int[] perDepth = new int[RESERVED + 2];
    for (int node = weights.length - 2; node >= 0; node--) {
      depths[node] = depths[parents[node]] + 1;
      perDepth[depths[node]] += node < leaves ? 1 : 0;
    }
    return perDepth;
  }

  /** Lifts pairs of leaves that lie too deep (T.81, K.2), and drops the reserved one. */
  private static int[] limited(int[] perDepth) {
    int deepest = perDepth.length - 1;
    while (deepest > HuffmanTable.LONGEST || perDepth[deepest] == 0) {
      if (perDepth[deepest] == 0) {
        deepest--;
        continue;
      }
      int donor = deepest - 2;
      while (perDepth[donor] == 0) {
        donor--;
      }
      perDepth[deepest] -= 2;
      perDepth[deepest - 1]++;
      perDepth[donor + 1] += 2;
      perDepth[donor]--;
    }
    perDepth[deepest]--;
    return perDepth;
  }
}
