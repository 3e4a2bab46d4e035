package io.pdfworks.engine.text.opentype;

/** The {@code cmap} table, in the two formats that map Unicode. */
final class CharacterMap {
  private static final int WINDOWS = 3;
  private static final int SEGMENTS = 4;
  private static final int GROUPS = 12;

  private Table map = Table.ABSENT;

  CharacterMap(Table cmap) {
    // The records are sorted, so one for all planes comes after one for the first plane.
    for (int i = 0; i < cmap.u16(2); i++) {
      if (cmap.u16(4 + 8 * i) == WINDOWS) {
        map = cmap.from(cmap.u32(8 + 8 * i));
      }
    }
  }

  int glyphOf(int character) {
    return switch (map.u16(0)) {
      case SEGMENTS -> character < 0xffff ? inSegments(character) : 0;
      case GROUPS -> inGroups(character);
      default -> 0;
    };
  }

  private int inSegments(int character) {
    int column = map.u16(6);
    int end = 14;
    while (map.u16(end) < character) {
      end += 2;
    }
    int start = end + 2 + column;
    int index = character - map.u16(start);
    if (index < 0) {
      return 0;
    }
    int link = start + 2 * column;
    int delta = map.u16(start + column);
    if (map.u16(link) == 0) {
      return (character + delta) & 0xffff;
    }
    int glyph = map.u16(link + map.u16(link) + 2 * index);
    return glyph == 0 ? 0 : (glyph + delta) & 0xffff;
  }

  private int inGroups(int character) {
    for (int low = 0, high = map.u32(12); low < high; ) {
      int middle = (low + high) >>> 1;
      int group = 16 + 12 * middle;
      if (character < map.u32(group)) {
        high = middle;
      } else if (character > map.u32(group + 4)) {
        low = middle + 1;
      } else {
        return map.u32(group + 8) + character - map.u32(group);
      }
    }
    return 0;
  }
}
