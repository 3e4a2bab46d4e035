package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.u16;
import static io.pdfworks.engine.font.BigEndian.u8;

import io.pdfworks.engine.cos.Bytes;
import java.util.List;

/** A list of byte strings, where it lies in a compact font. */
final class CffIndex {
  private final byte[] data;
  private final int start;

  CffIndex(byte[] data, int start) {
    this.data = data;
    this.start = start;
  }

  static byte[] write(List<byte[]> items) {
    Bytes out = new Bytes(256);
    BigEndian.write16(out, items.size());
    if (!items.isEmpty()) {
      int end = 1 + items.stream().mapToInt(item -> item.length).sum();
      int width = (39 - Integer.numberOfLeadingZeros(end)) / 8;
      out.write(width);
      for (int at = 0, offset = 1;
          at <= items.size();
          offset += at < items.size() ? items.get(at).length : 0, at++) {
        for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
          out.write(offset >> shift);
        }
      }
      items.forEach(out::write);
    }
    return out.toArray();
  }

  int count() {
    return u16(data, start);
  }

  byte[] item(int index) {
    if (index >= count()) {
      throw new UnreadableFontException("a list is too short");
    }
    return BigEndian.slice(data, startOf(index), startOf(index + 1));
  }

  CffIndex next() {
    return new CffIndex(data, end());
  }

  int end() {
    return count() == 0 ? start + 2 : startOf(count());
  }

  private int startOf(int index) {
    int width = u8(data, start + 2);
    int offset = 0;
    for (int at = 0; at < width; at++) {
      offset = (offset << 8) | u8(data, start + 3 + index * width + at);
    }
    return start + 2 + (count() + 1) * width + offset;
  }
}
