package io.pdfworks.engine.deflate;

import java.util.Arrays;

/** A prefix code, given by the length of each symbol's word; 0 for a symbol that is not used. */
final class HuffmanCode {
  private static final int SYMBOL_BITS = 9;

  final int[] lengths;

  HuffmanCode(int[] lengths) {
    this.lengths = lengths;
  }

  /** Counts are flattened until no word is too long. Old inflaters want two words at least. */
  static HuffmanCode forCounts(int[] counts, int longestWord) {
    int[] leaves = new int[counts.length];
    int used = 0;
    for (int symbol = 0; symbol < counts.length; symbol++) {
      if (counts[symbol] > 0) {
        leaves[used++] = (counts[symbol] << SYMBOL_BITS) | symbol;
      }
    }
    int[] lengths = new int[counts.length];
    if (used < 2) {
      lengths[0] = 1;
      lengths[Math.max(1, leaves[0] % (1 << SYMBOL_BITS))] = 1;
      return new HuffmanCode(lengths);
    }
    Arrays.sort(leaves, 0, used);
    int[] depths = depths(leaves, used, 1);
    for (int least = 2; depths[0] > longestWord; least *= 2) {
      depths = depths(leaves, used, least);
    }
    for (int leaf = 0; leaf < used; leaf++) {
      lengths[leaves[leaf] % (1 << SYMBOL_BITS)] = depths[leaf];
    }
    return new HuffmanCode(lengths);
  }

  int bitsFor(int[] counts) {
    int bits = 0;
    for (int symbol = 0; symbol < counts.length; symbol++) {
      bits += counts[symbol] * lengths[symbol];
    }
    return bits;
  }

  /** Canonical, and mirrored because deflate sends a word from its first bit. */
  int[] words() {
    int[] next = new int[17];
    for (int length : lengths) {
      next[length + 1] += length > 0 ? 2 : 0;
    }
    for (int length = 1; length < next.length; length++) {
      next[length] += 2 * next[length - 1];
    }
    int[] words = new int[lengths.length];
    for (int symbol = 0; symbol < lengths.length; symbol++) {
      int length = lengths[symbol];
      words[symbol] = length == 0 ? 0 : Integer.reverse(next[length]++) >>> (32 - length);
    }
    return words;
  }

  /** Sorted leaves and the nodes made of them are two queues, each with its lightest in front. */
  private static int[] depths(int[] leaves, int count, int leastWeight) {
    int[] weights = new int[2 * count - 1];
    int[] parents = new int[weights.length];
    for (int leaf = 0; leaf < count; leaf++) {
      weights[leaf] = Math.max(leastWeight, leaves[leaf] >> SYMBOL_BITS);
    }
    for (int made = count, leaf = 0, node = count; made < weights.length; made++) {
      for (int side = 0; side < 2; side++) {
        int lightest =
            leaf < count && (node == made || weights[leaf] <= weights[node]) ? leaf++ : node++;
        weights[made] += weights[lightest];
        parents[lightest] = made;
      }
    }
    int[] depths = new int[weights.length];
    for (int node = weights.length - 2; node >= 0; node--) {
      depths[node] = depths[parents[node]] + 1;
    }
    return depths;
  }
}
