package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.i32;
import static io.pdfworks.engine.font.BigEndian.u16;
import static io.pdfworks.engine.font.BigEndian.write16;
import static io.pdfworks.engine.font.BigEndian.write32;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A TrueType font's {@code cmap} table: from characters to glyphs, in several encodings. */
final class CharacterMaps {
  /** Where symbol fonts put their codes. */
  static final List<Integer> CODE_PAGES = List.of(0, 0xf000, 0xf100, 0xf200);

  private static final int MOST_MAPS = 16;
  private static final int VARIATION_SEQUENCES = 14;
  private static final int LAST_IN_16_BITS = 0xffff;

  private record Encoded(int platform, int encoding, NavigableMap<Integer, Integer> glyphs) {
    boolean isUnicode() {
      return platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10));
    }
  }

  private final List<Encoded> maps = new ArrayList<>();

  /** The table is null where the font has none. */
  CharacterMaps(byte @Nullable [] table) {
    for (int index = 0; table != null && index < u16(table, 2); index++) {
      int start = i32(table, 8 + 8 * index);
      if (index == MOST_MAPS) {
        throw new UnreadableFontException("it has too many character maps");
      }
      if (u16(table, start) != VARIATION_SEQUENCES) {
        maps.add(
            new Encoded(u16(table, 4 + 8 * index), u16(table, 6 + 8 * index), read(table, start)));
      }
    }
  }

  boolean isEmpty() {
    return maps.isEmpty();
  }

  /** What any of the maps gives for the character. */
  List<Integer> glyphsFor(int character) {
    return maps.stream().map(map -> map.glyphs.get(character)).filter(Objects::nonNull).toList();
  }

  /** The fullest of the maps that go by Unicode. */
  NavigableMap<Integer, Integer> unicode() {
    NavigableMap<Integer, Integer> fullest = new TreeMap<>();
    for (Encoded map : maps) {
      fullest = map.isUnicode() && map.glyphs.size() > fullest.size() ? map.glyphs : fullest;
    }
    return fullest;
  }

  /** By the maps that go by a font's own codes; 0 if they lack it. */
  int glyphOfCode(int code) {
    for (Encoded map : maps.reversed()) {
      for (int page : CODE_PAGES) {
        Integer glyph = map.isUnicode() ? null : map.glyphs.get(page + code);
        if (glyph != null) {
          return glyph;
        }
      }
    }
    return 0;
  }

  /** Every map stays, even if empty: viewers choose how to read a font by the maps that it has. */
  byte[] tableFor(BitSet kept) {
    Bytes out = new Bytes(256);
    Bytes bodies = new Bytes(256);
    write16(out, 0, maps.size());
    for (Encoded map : maps) {
      write16(out, map.platform, map.encoding);
      write32(out, 4 + 8 * maps.size() + bodies.size());
      NavigableMap<Integer, Integer> glyphs = new TreeMap<>();
      map.glyphs.forEach((character, glyph) -> {
        if (kept.get(glyph)) {
          glyphs.put(character, glyph);
        }
      });
      int last = glyphs.isEmpty() ? 0 : glyphs.lastKey();
      List<int[]> runs = runs(glyphs);
      if (map.platform == 1 && last < 256) {
        writeArray(glyphs, last, bodies);
      } else if (last < LAST_IN_16_BITS && 8 * runs.size() + 24 < LAST_IN_16_BITS) {
        writeSegments(runs, bodies);
      } else {
        writeGroups(runs, bodies);
      }
    }
    out.write(bodies.toArray());
    return out.toArray();
  }

  private static NavigableMap<Integer, Integer> read(byte[] table, int start) {
    NavigableMap<Integer, Integer> glyphs = new TreeMap<>();
    switch (u16(table, start)) {
      case 0 ->
          IntStream.range(0, 256)
              .forEach(code -> put(glyphs, code, BigEndian.u8(table, start + 6 + code)));
      case 4 -> readSegments(table, start, glyphs);
      case 6 ->
          IntStream.range(0, u16(table, start + 8))
              .forEach(
                  at -> put(glyphs, u16(table, start + 6) + at, u16(table, start + 10 + 2 * at)));
      case 12 -> readGroups(table, start, glyphs);
      default -> throw new UnreadableFontException("a character map is of a rare kind");
    }
    return glyphs;
  }

  private static void readSegments(byte[] table, int start, Map<Integer, Integer> glyphs) {
    int stride = u16(table, start + 6);
    int done = 0;
    for (int end = start + 14; end < start + 14 + stride; end += 2) {
      int first = u16(table, end + stride + 2);
      int last = Math.min(u16(table, end), LAST_IN_16_BITS - 1);
      int delta = u16(table, end + 2 * stride + 2);
      int offsetAt = end + 3 * stride + 2;
      int offset = u16(table, offsetAt);
      done = advance(done, first, last);
      for (int code = first; code <= last; code++) {
        int listed = offset == 0 ? code : u16(table, offsetAt + offset + 2 * (code - first));
        put(glyphs, code, offset != 0 && listed == 0 ? 0 : (listed + delta) & 0xffff);
      }
    }
  }

  private static void readGroups(byte[] table, int start, Map<Integer, Integer> glyphs) {
    int done = 0;
    for (int group = 0, at = start + 16; group < i32(table, start + 12); group++, at += 12) {
      int first = i32(table, at);
      int last = Math.min(i32(table, at + 4), Character.MAX_CODE_POINT);
      done = advance(done, first, last);
      for (int code = first; code <= last && glyphs.size() < 4 * LAST_IN_16_BITS; code++) {
        put(glyphs, code, (i32(table, at + 8) + code - first) & 0xffff);
      }
    }
  }

  /** Ranges that overlap are read differently by each viewer, and could take us very long. */
  private static int advance(int done, int first, int last) {
    if (first < done && first <= last) {
      throw new UnreadableFontException("a character map is out of order");
    }
    return first <= last ? last + 1 : done;
  }

  private static void put(Map<Integer, Integer> glyphs, int character, int glyph) {
    if (glyph != 0) {
      glyphs.put(character, glyph);
    }
  }

  /** Each is a first character, a last one, and the first one's glyph. */
  private static List<int[]> runs(SortedMap<Integer, Integer> glyphs) {
    List<int[]> runs = new ArrayList<>();
    glyphs.forEach((character, glyph) -> {
      int[] run = runs.isEmpty() ? null : runs.get(runs.size() - 1);
      if (run != null && character == run[1] + 1 && glyph == run[2] + character - run[0]) {
        run[1]++;
      } else {
        runs.add(new int[] {character, character, glyph});
      }
    });
    return runs;
  }

  private static void writeArray(Map<Integer, Integer> glyphs, int last, Bytes out) {
    write16(out, 6, 12 + 2 * last, 0, 0, last + 1);
    IntStream.rangeClosed(0, last).forEach(code -> write16(out, glyphs.getOrDefault(code, 0)));
  }

  private static void writeSegments(List<int[]> runs, Bytes out) {
    runs.add(new int[] {LAST_IN_16_BITS, LAST_IN_16_BITS, 0});
    int count = runs.size();
    int power = Integer.highestOneBit(count);
    write16(
        out,
        4,
        16 + 8 * count,
        0,
        2 * count,
        2 * power,
        Integer.numberOfTrailingZeros(power),
        2 * (count - power));
    runs.forEach(run -> write16(out, run[1]));
    write16(out, 0);
    runs.forEach(run -> write16(out, run[0]));
    runs.forEach(run -> write16(out, run[2] - run[0]));
    runs.forEach(_ -> write16(out, 0));
  }

  private static void writeGroups(List<int[]> runs, Bytes out) {
    write16(out, 12, 0);
    write32(out, 16 + 12 * runs.size(), 0, runs.size());
    runs.forEach(run -> write32(out, run));
  }
}
