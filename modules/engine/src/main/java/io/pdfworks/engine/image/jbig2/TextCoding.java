package io.pdfworks.engine.image.jbig2;

import java.util.List;
import java.util.function.Supplier;

/**
 * How each number of a text region is read (6.4). S runs along a strip of symbols and T across.
 *
 * @param changes a refined symbol's gain in width and in height, and its shift right and down
 * @param refinedPixels opens the data of a refined symbol
 */
record TextCoding(
    NumberReader firstS,
    NumberReader nextS,
    NumberReader stripT,
    NumberReader ownT,
    NumberReader symbolId,
    NumberReader isRefined,
    List<NumberReader> changes,
    Supplier<ArithmeticDecoder> refinedPixels) {

  static TextCoding arithmetic(ArithmeticDecoder in, int symbolCount) {
    return new TextCoding(
        in.numbers(),
        in.numbers(),
        in.numbers(),
        in.numbers(),
        in.symbolIds(bitsFor(symbolCount)),
        in.numbers(),
        List.of(in.numbers(), in.numbers(), in.numbers(), in.numbers()),
        () -> in);
  }

  /** Takes eight tables, in the order in which a text region's header chooses them. */
  static TextCoding huffman(
      Input in, List<CodeTable> tables, NumberReader symbolId, int stripBits) {
    List<NumberReader> numbers = tables.stream().map(table -> table.on(in)).toList();
    return new TextCoding(
        numbers.get(0),
        numbers.get(1),
        numbers.get(2),
        () -> in.read(stripBits),
        symbolId,
        () -> in.read(1),
        numbers.subList(3, 7),
        () -> new ArithmeticDecoder(in.take(numbers.get(7).next())));
  }

  /** How many bits tell so many things apart. */
  static int bitsFor(int count) {
    return count <= 1 ? 0 : 32 - Integer.numberOfLeadingZeros(count - 1);
  }
}
