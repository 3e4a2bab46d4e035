package io.pdfworks.engine.image.jbig2;

import java.util.stream.IntStream;

/** A Huffman code for numbers: a prefix names a range, and plain bits the place in it (annex B). */
final class CodeTable implements Results.Result {
  private static final int MOST_RANGES = 1 << 12;

  private final PrefixCode prefixes;
  private final int[] rangeBits;
  private final int[] starts;

  /**
   * The ranges adjoin, from the lowest number on. There are three more prefix lengths than ranges:
   * for all below them, for all above, and for the end of a list.
   */
  CodeTable(int lowest, int[] prefixLengths, int[] rangeBits) {
    this.rangeBits = rangeBits;
    prefixes = new PrefixCode(prefixLengths);
    starts = new int[rangeBits.length + 1];
    starts[0] = lowest;
    for (int i = 0; i < rangeBits.length; i++) {
      starts[i + 1] = starts[i] + (1 << rangeBits[i]);
    }
  }

  static CodeTable read(Input in) {
    in.flag();
    int sizeOfRange = in.read(3) + 1;
    int sizeOfLength = in.read(3) + 1;
    boolean hasEnd = in.flag();
    int lowest = in.read(32);
    int limit = in.read(32);
    IntStream.Builder lengths = IntStream.builder();
    IntStream.Builder ranges = IntStream.builder();
    for (long start = lowest, count = 0; start < limit; count++) {
      lengths.add(in.read(sizeOfLength));
      int bits = in.read(sizeOfRange);
      if (bits > 32 || count == MOST_RANGES) {
        throw Jbig2.damaged();
      }
      ranges.add(bits);
      start += 1L << bits;
    }
    lengths
        .add(in.read(sizeOfLength))
        .add(in.read(sizeOfLength))
        .add(hasEnd ? in.read(sizeOfLength) : 0);
    return new CodeTable(lowest, lengths.build().toArray(), ranges.build().toArray());
  }

  NumberReader on(Input in) {
    return () -> {
      int line = prefixes.read(in);
      return switch (line - rangeBits.length) {
        case 0 -> starts[0] - 1 - in.read(32);
        case 1 -> starts[rangeBits.length] + in.read(32);
        case 2 -> NumberReader.OUT_OF_BAND;
        default -> starts[line] + in.read(rangeBits[line]);
      };
    };
  }
}
