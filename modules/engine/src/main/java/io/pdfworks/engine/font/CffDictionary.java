package io.pdfworks.engine.font;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.run.Wording;
import java.util.List;
import java.util.stream.IntStream;

/** Spells the dictionaries of a compact font: numbers, then the key that they belong to. */
final class CffDictionary {
  /** Added to a key that takes two bytes. */
  static final int ESCAPED = 12 << 8;

  private static final int SIGNIFICANT = 100_000;

  private final Bytes out = new Bytes(128);

  /** A number from -32768 to 32767, as dictionaries and glyphs both spell it. */
  static void writeShort(Bytes out, int value) {
    int magnitude = Math.abs(value);
    if (magnitude <= 107) {
      out.write(value + 139);
    } else if (magnitude <= 1131) {
      BigEndian.write16(out, ((value > 0 ? 247 : 251) << 8) + magnitude - 108);
    } else {
      out.write(28);
      BigEndian.write16(out, value);
    }
  }

  CffDictionary putSpelt(int key, byte[] operands) {
    out.write(operands);
    return key(key);
  }

  /** Nothing where there are no values. */
  CffDictionary put(int key, List<? extends Number> values) {
    values.forEach(value -> number(value.doubleValue()));
    return values.isEmpty() ? this : key(key);
  }

  CffDictionary put(int key, double value) {
    return put(key, List.of(value));
  }

  CffDictionary putDifferences(int key, List<Number> values) {
    return put(
        key,
        IntStream.range(0, values.size())
            .mapToObj(at ->
                values.get(at).doubleValue() - (at == 0 ? 0 : values.get(at - 1).doubleValue()))
            .toList());
  }

  /** Always five bytes each, so that the dictionary's size does not depend on where things lie. */
  CffDictionary putOffsets(int key, int... offsets) {
    for (int offset : offsets) {
      out.write(29);
      BigEndian.write32(out, offset);
    }
    return key(key);
  }

  byte[] toArray() {
    return out.toArray();
  }

  private CffDictionary key(int key) {
    if (key >= ESCAPED) {
      out.write(key >> 8);
    }
    out.write(key);
    return this;
  }

  private void number(double value) {
    if (!(Math.abs(value) <= Short.MAX_VALUE)) {
      throw new UnreadableFontException("a setting is out of range");
    }
    if (value == (int) value) {
      writeShort(out, (int) value);
      return;
    }
    // Six digits are what a float holds alike on both hosts.
    double digits = Math.abs(value);
    int decimals = 0;
    for (; digits < SIGNIFICANT; decimals++) {
      digits *= 10;
    }
    long whole = (long) (digits + 0.5);
    for (; whole % 10 == 0 && decimals > 0; decimals--) {
      whole /= 10;
    }
    String spelt = Wording.padded(whole, decimals + 1);
    int point = spelt.length() - decimals;
    String nibbles =
        (value < 0 ? "e" : "") + spelt.substring(0, point) + "a" + spelt.substring(point) + "ff";
    out.write(30);
    for (int at = 0; at + 1 < nibbles.length(); at += 2) {
      out.write(Integer.parseInt(nibbles.substring(at, at + 2), 16));
    }
  }
}
