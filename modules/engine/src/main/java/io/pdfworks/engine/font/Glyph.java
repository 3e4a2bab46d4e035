package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.u16;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** One entry of a TrueType font's {@code glyf} table: outlines, or other glyphs put together. */
final class Glyph {
  static final Glyph EMPTY = new Glyph(new byte[0]);

  private static final int HEADER_BYTES = 10;

  private static final int WORD_ARGUMENTS = 0x1;
  private static final int ONE_SCALE = 0x8;
  private static final int MORE_COMPONENTS = 0x20;
  private static final int TWO_SCALES = 0x40;
  private static final int TWO_BY_TWO = 0x80;
  private static final int HAS_INSTRUCTIONS = 0x100;

  private final byte[] data;

  Glyph(byte[] data) {
    this.data = data;
  }

  byte[] bytes() {
    return data;
  }

  boolean isEmpty() {
    return data.length == 0 || u16(data, 0) == 0;
  }

  List<Integer> components() {
    return componentRecords().stream().map(at -> u16(data, at + 2)).toList();
  }

  /** Whether it is put together from several others, which its instructions may then move. */
  boolean isAssembledByInstructions() {
    List<Integer> records = componentRecords();
    return records.size() > 1
        && (u16(data, records.get(records.size() - 1)) & HAS_INSTRUCTIONS) != 0;
  }

  Glyph withComponents(IntUnaryOperator renumber) {
    byte[] copy = data.clone();
    componentRecords()
        .forEach(at -> BigEndian.set16(copy, at + 2, renumber.applyAsInt(u16(data, at + 2))));
    return new Glyph(copy);
  }

  Glyph withoutInstructions() {
    if (isEmpty()) {
      return EMPTY;
    }
    List<Integer> records = componentRecords();
    if (records.isEmpty()) {
      int lengthAt = HEADER_BYTES + 2 * u16(data, 0);
      Bytes out = new Bytes(BigEndian.slice(data, 0, lengthAt));
      BigEndian.write16(out, 0);
      out.write(BigEndian.slice(data, lengthAt + 2 + u16(data, lengthAt), data.length));
      return new Glyph(out.toArray());
    }
    byte[] copy = BigEndian.slice(data, 0, endOfRecord(records.get(records.size() - 1)));
    records.forEach(at -> BigEndian.set16(copy, at, u16(data, at) & ~HAS_INSTRUCTIONS));
    return new Glyph(copy);
  }

  private List<Integer> componentRecords() {
    List<Integer> records = new ArrayList<>();
    boolean more = data.length > 0 && data[0] < 0;
    for (int at = HEADER_BYTES; more; at = endOfRecord(at)) {
      records.add(at);
      more = (u16(data, at) & MORE_COMPONENTS) != 0;
    }
    return records;
  }

  private int endOfRecord(int at) {
    int flags = u16(data, at);
    int scales =
        (flags & ONE_SCALE) != 0
            ? 1
            : (flags & TWO_SCALES) != 0 ? 2 : (flags & TWO_BY_TWO) != 0 ? 4 : 0;
    return at + 4 + ((flags & WORD_ARGUMENTS) != 0 ? 4 : 2) + 2 * scales;
  }
}
