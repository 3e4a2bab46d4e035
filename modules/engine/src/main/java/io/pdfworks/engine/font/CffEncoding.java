package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;

/** Writes a compact font's encoding: a code for each glyph in turn, then any further codes. */
final class CffEncoding {
  static final int HAS_SUPPLEMENT = 0x80;

  private CffEncoding() {}

  /**
   * @param order the font's glyphs so far, which is only the missing one. Those that have a code
   *     must come next, so this adds them.
   */
  static <G> byte[] write(
      SortedMap<Integer, G> byCode, Set<G> order, Function<G, Integer> nameNumber) {
    Bytes codes = new Bytes(new byte[2]);
    Bytes supplement = new Bytes(new byte[1]);
    byCode.forEach((code, glyph) -> {
      if (order.size() < 256 && order.add(glyph)) {
        codes.write(code);
        codes.array()[1]++;
      } else {
        supplement.write(code);
        BigEndian.write16(supplement, nameNumber.apply(glyph));
        supplement.array()[0]++;
      }
    });
    if (supplement.size() > 1) {
      codes.array()[0] = (byte) HAS_SUPPLEMENT;
      codes.write(supplement.toArray());
    }
    return codes.toArray();
  }
}
