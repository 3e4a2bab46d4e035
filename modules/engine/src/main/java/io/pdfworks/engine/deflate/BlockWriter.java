package io.pdfworks.engine.deflate;

import io.pdfworks.engine.cos.Bytes;
import java.util.stream.IntStream;

/** Writes each block in the cheapest of deflate's three kinds. */
final class BlockWriter {
  private static final int STORED = 0;
  private static final int FIXED = 1;
  private static final int DYNAMIC = 2;
  private static final int LONGEST_STORED = 0xffff;
  private static final int STORED_HEADER_BYTES = 5;

  private static final HuffmanCode FIXED_LITERALS =
      new HuffmanCode(
          IntStream.range(0, 288).map(n -> n < 144 ? 8 : n < 256 ? 9 : n < 280 ? 7 : 8).toArray());
  private static final HuffmanCode FIXED_DISTANCES =
      new HuffmanCode(IntStream.range(0, 32).map(_ -> 5).toArray());

  private final Bytes input;
  private final CheapestPath path;
  private final BitWriter out;

  BlockWriter(Bytes input, CheapestPath path, BitWriter out) {
    this.input = input;
    this.path = path;
    this.out = out;
  }

  void write(int from, int to, Tally tally) {
    int dynamic = tally.bits();
    int fixed = tally.bitsIn(FIXED_LITERALS, FIXED_DISTANCES);
    if (8 * (to - from + STORED_HEADER_BYTES) < Math.min(dynamic, fixed)) {
      for (int at = from; at < to; at += LONGEST_STORED) {
        store(at, Math.min(to, at + LONGEST_STORED));
      }
    } else if (fixed <= dynamic) {
      open(FIXED, to);
      spell(from, to, FIXED_LITERALS, FIXED_DISTANCES);
    } else {
      HuffmanCode literals = tally.literalCode();
      HuffmanCode distances = tally.distanceCode();
      open(DYNAMIC, to);
      new CodeHeader(literals, distances).writeTo(out);
      spell(from, to, literals, distances);
    }
  }

  private void open(int kind, int to) {
    out.write(to == input.size() ? 1 : 0, 1);
    out.write(kind, 2);
  }

  private void store(int from, int to) {
    open(STORED, to);
    out.padToByte();
    out.write(to - from, 16);
    out.write(~(to - from), 16);
    for (int at = from; at < to; at++) {
      out.write(input.array()[at], 8);
    }
  }

  private void spell(int from, int to, HuffmanCode literals, HuffmanCode distances) {
    int[] literalWords = literals.words();
    int[] distanceWords = distances.words();
    for (int at = from, length; at < to; at += length) {
      length = Alphabet.lengthOf(path.stepAt(at));
      int symbol = length == 1 ? input.array()[at] & 0xff : Alphabet.lengthSymbol(length);
      out.write(literalWords[symbol], literals.lengths[symbol]);
      if (length > 1) {
        int distance = Alphabet.distanceOf(path.stepAt(at));
        int distanceSymbol = Alphabet.distanceSymbol(distance);
        out.write(length - Alphabet.SHORTEST_MATCH, Alphabet.lengthBits(length));
        out.write(distanceWords[distanceSymbol], distances.lengths[distanceSymbol]);
        out.write(distance - 1, Alphabet.distanceBits(distance));
      }
    }
    out.write(literalWords[Alphabet.END_OF_BLOCK], literals.lengths[Alphabet.END_OF_BLOCK]);
  }
}
