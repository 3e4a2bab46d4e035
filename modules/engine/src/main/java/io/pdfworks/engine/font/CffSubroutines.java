package io.pdfworks.engine.font;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pieces that a compact font's glyphs share, and which of them are called. */
final class CffSubroutines {
  private static final byte RETURN = 11;

  private final @Nullable CffIndex index;
  private final int count;
  private final BitSet called = new BitSet();

  CffSubroutines(@Nullable CffIndex index) {
    this.index = index;
    count = index == null ? 0 : index.count();
  }

  boolean isEmpty() {
    return count == 0;
  }

  /** Takes the number as a glyph spells it, which is centred on zero to be short. */
  byte[] call(int biased) {
    int number = biased + (count < 1240 ? 107 : count < 33900 ? 1131 : 32768);
    if (index == null || number < 0) {
      throw new UnreadableFontException("a glyph calls a piece that is not there");
    }
    called.set(number);
    return index.item(number);
  }

  /** Those that nothing called are emptied, so that the others keep their numbers. */
  byte[] write() {
    return CffIndex.write(
        IntStream.range(0, count)
            .mapToObj(number ->
                index != null && called.get(number) ? index.item(number) : new byte[] {RETURN})
            .toList());
  }
}
