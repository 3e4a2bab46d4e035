package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.u8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A dictionary of a compact font as it was read: each key with the bytes of its operands. */
final class CffEntries {
  private static final int SHORT = 28;
  private static final int LONG = 29;
  private static final int REAL = 30;

  private final Map<Integer, byte[]> operands = new LinkedHashMap<>();

  CffEntries(byte[] data) {
    for (int start = 0, at = 0; at < data.length; ) {
      int first = u8(data, at);
      if (first >= SHORT) {
        at = endOfNumber(data, at);
      } else {
        boolean escaped = first == CffDictionary.ESCAPED >> 8;
        operands.put(
            escaped ? CffDictionary.ESCAPED + u8(data, at + 1) : first,
            BigEndian.slice(data, start, at));
        at += escaped ? 2 : 1;
        start = at;
      }
    }
  }

  /** A whole number in the forms that dictionaries and glyphs share. */
  static int shortAt(byte[] data, int at) {
    int first = u8(data, at);
    if (first == SHORT) {
      return (short) BigEndian.u16(data, at + 1);
    }
    if (first < 247) {
      return first - 139;
    }
    int magnitude = (((first - 247) % 4) << 8) + u8(data, at + 1) + 108;
    return first < 251 ? magnitude : -magnitude;
  }

  static int endOfShort(byte[] data, int at) {
    int first = u8(data, at);
    return at + (first == SHORT ? 3 : first < 247 ? 1 : 2);
  }

  boolean has(int key) {
    return operands.containsKey(key);
  }

  /** One of the key's operands, as a whole number; 0 where it is missing. */
  int number(int key, int index) {
    byte[] data = operands.getOrDefault(key, new byte[0]);
    int at = 0;
    for (int skipped = 0; skipped < index && at < data.length; skipped++) {
      at = endOfNumber(data, at);
    }
    if (at >= data.length) {
      return 0;
    }
    return data[at] == LONG ? BigEndian.i32(data, at + 1) : shortAt(data, at);
  }

  /** A dictionary to go on writing, with the other entries as they are. */
  CffDictionary without(List<Integer> keys) {
    CffDictionary copy = new CffDictionary();
    operands.forEach((key, spelt) -> {
      if (!keys.contains(key)) {
        copy.putSpelt(key, spelt);
      }
    });
    return copy;
  }

  private static int endOfNumber(byte[] data, int start) {
    if (data[start] != REAL) {
      return data[start] == LONG ? start + 5 : endOfShort(data, start);
    }
    int at = start + 1;
    while ((u8(data, at) & 0xf) != 0xf) {
      at++;
    }
    return at + 1;
  }
}
