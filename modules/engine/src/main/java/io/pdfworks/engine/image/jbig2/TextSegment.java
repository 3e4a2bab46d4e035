package io.pdfworks.engine.image.jbig2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads the header of a text region's segment (7.4.3). */
final class TextSegment {
  private static final int RUN_CODES = 35;
  private static final int REPEAT_LAST = 32;
  private static final int FEW_ZEROS = 33;

  private TextSegment() {}

  static void read(Input in, Referred referred, Bitmap region, Allowance allowance) {
    boolean smallTemplate = in.flag();
    int gap = (in.read(5) << 27) >> 27;
    if (in.flag()) {
      region.blacken();
    }
    int operator = in.read(2);
    boolean transposed = in.flag();
    int corner = in.read(2);
    int stripBits = in.read(2);
    boolean refines = in.flag();
    boolean huffman = in.flag();
    List<CodeTable> tables = huffman ? tables(in.read(16), referred) : List.of();
    Refinement refinement =
        refines
            ? new Refinement(smallTemplate, in, new byte[Refinement.CONTEXTS], allowance)
            : null;
    int count = in.read(32);
    List<Bitmap> symbols = referred.symbols();
    TextCoding coding =
        huffman
            ? TextCoding.huffman(in, tables, readSymbolIds(in, symbols.size()), stripBits)
            : TextCoding.arithmetic(new ArithmeticDecoder(in), symbols.size());
    TextRegion.Layout layout = new TextRegion.Layout(stripBits, corner, transposed, operator, gap);
    new TextRegion(layout, coding, symbols, refinement, allowance).decode(count, region);
  }

  private static List<CodeTable> tables(int choices, Referred referred) {
    List<CodeTable> tables = new ArrayList<>();
    tables.add(referred.table(choices & 3, 6, 2));
    tables.add(referred.table((choices >> 2) & 3, 8, 3));
    tables.add(referred.table((choices >> 4) & 3, 11, 3));
    for (int shift = 6; shift < 14; shift += 2) {
      tables.add(referred.table((choices >> shift) & 3, 14, 2));
    }
    tables.add(referred.table((choices >> 14) & 1, 1, 1));
    return tables;
  }

  /** The lengths of the symbols' codes are themselves coded, with runs (7.4.3.1.7). */
  private static NumberReader readSymbolIds(Input in, int count) {
    int[] runLengths = new int[RUN_CODES];
    for (int i = 0; i < RUN_CODES; i++) {
      runLengths[i] = in.read(4);
    }
    PrefixCode runs = new PrefixCode(runLengths);
    int[] lengths = new int[count];
    for (int at = 0; at < count; ) {
      int code = runs.read(in);
      if (code < REPEAT_LAST) {
        lengths[at++] = code;
      } else if (code == REPEAT_LAST) {
        int end = Math.min(at + 3 + in.read(2), count);
        Arrays.fill(lengths, at, end, at == 0 ? 0 : lengths[at - 1]);
        at = end;
      } else {
        at += code == FEW_ZEROS ? 3 + in.read(3) : 11 + in.read(7);
      }
    }
    in.align();
    PrefixCode ids = new PrefixCode(lengths);
    return () -> ids.read(in);
  }
}
