package io.pdfworks.engine.text.opentype;

/** A place in a font's data, with the ways of reading that OpenType's tables share. */
public final class Table {
  /** Reads as a table whose counts are all 0. It stands for every table that is left out. */
  static final Table ABSENT = new Table(new byte[16]);

  private final byte[] data;
  private final int start;

  public Table(byte[] data) {
    this(data, 0);
  }

  private Table(byte[] data, int start) {
    this.data = data;
    this.start = start;
  }

  public int u8(int at) {
    return data[start + at] & 0xff;
  }

  public int u16(int at) {
    return (u8(at) << 8) | u8(at + 1);
  }

  public int s16(int at) {
    return (short) u16(at);
  }

  public int u32(int at) {
    return (u16(at) << 16) | u16(at + 2);
  }

  boolean isAbsent() {
    return equals(ABSENT);
  }

  boolean hasTag(int at, String tag) {
    for (int i = 0; i < 4; i++) {
      if (u8(at + i) != tag.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  Table from(int offset) {
    return new Table(data, start + offset);
  }

  /** Follows the 16-bit offset that is stored at the position. */
  Table link(int at) {
    return u16(at) == 0 ? ABSENT : from(u16(at));
  }

  /** Follows one of the offsets that come after the count at the position. */
  Table item(int countAt, int index) {
    return index < u16(countAt) ? link(countAt + 2 + 2 * index) : ABSENT;
  }

  /**
   * Of the sorted records after the count at the position, where the last one is whose first field
   * is not above the key; or -1.
   */
  int floor(int countAt, int recordSize, int key) {
    int low = 0;
    for (int high = u16(countAt); low < high; ) {
      int middle = (low + high) >>> 1;
      if (u16(countAt + 2 + middle * recordSize) <= key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? -1 : countAt + 2 + (low - 1) * recordSize;
  }

  /** As a coverage table: the glyph's index in it, or -1. */
  int indexOf(int glyph) {
    if (u16(0) == 1) {
      int at = floor(2, 2, glyph);
      return at >= 0 && u16(at) == glyph ? (at - 4) / 2 : -1;
    }
    int range = floor(2, 6, glyph);
    return range >= 0 && glyph <= u16(range + 2) ? u16(range + 4) + glyph - u16(range) : -1;
  }

  /** As a class definition table: the glyph's class. */
  int classOf(int glyph) {
    if (u16(0) == 1) {
      int index = glyph - u16(2);
      return index >= 0 && index < u16(4) ? u16(6 + 2 * index) : 0;
    }
    int range = floor(2, 6, glyph);
    return range >= 0 && glyph <= u16(range + 2) ? u16(range + 4) : 0;
  }
}
