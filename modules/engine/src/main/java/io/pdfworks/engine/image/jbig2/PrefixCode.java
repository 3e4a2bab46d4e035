package io.pdfworks.engine.image.jbig2;

/** The Huffman code that follows from each symbol's length (B.3). */
final class PrefixCode {
  private static final int LONGEST = 32;

  private final int[] perLength = new int[LONGEST + 1];
  private final int[] symbols;

  /** A symbol of length 0 is not used. */
  PrefixCode(int[] lengths) {
    for (int length : lengths) {
      if (length > LONGEST) {
        throw Jbig2.damaged();
      }
      perLength[length]++;
    }
    int[] starts = new int[LONGEST + 1];
    for (int length = 2; length <= LONGEST; length++) {
      starts[length] = starts[length - 1] + perLength[length - 1];
    }
    symbols = new int[lengths.length];
    for (int symbol = 0; symbol < lengths.length; symbol++) {
      if (lengths[symbol] > 0) {
        symbols[starts[lengths[symbol]]++] = symbol;
      }
    }
  }

  int read(Input in) {
    long pastShorter = 0;
    for (int length = 1, start = 0; length <= LONGEST; start += perLength[length++]) {
      pastShorter = (pastShorter << 1) | in.read(1);
      if (pastShorter < perLength[length]) {
        return symbols[start + (int) pastShorter];
      }
      pastShorter -= perLength[length];
    }
    throw Jbig2.damaged();
  }
}
