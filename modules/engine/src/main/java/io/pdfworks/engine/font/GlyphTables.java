package io.pdfworks.engine.font;

import static io.pdfworks.engine.font.BigEndian.i32;
import static io.pdfworks.engine.font.BigEndian.u16;

import io.pdfworks.engine.cos.Bytes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A TrueType font's outlines and metrics, and the six tables that hold them. */
final class GlyphTables {
  private static final int LONG_OFFSETS_IN_HEAD = 50;
  private static final int METRICS_COUNT_IN_HHEA = 34;
  private static final int GLYPH_COUNT_IN_MAXP = 4;

  /** The left side bearing matters too: rasterizers shift the outline by it. */
  record Entry(Glyph glyph, int advance, int bearing) {
    static final Entry UNUSED = new Entry(Glyph.EMPTY, 0, 0);

    Entry with(Glyph other) {
      return new Entry(other, advance, bearing);
    }
  }

  private final Sfnt font;
  private final byte[] outlines;
  private final byte[] offsets;
  private final byte[] metrics;
  private final boolean longOffsets;
  private final int advances;
  private final int count;

  GlyphTables(Sfnt font) {
    this.font = font;
    outlines = font.required("glyf");
    offsets = font.required("loca");
    metrics = font.required("hmtx");
    longOffsets = u16(font.required("head"), LONG_OFFSETS_IN_HEAD) != 0;
    advances = u16(font.required("hhea"), METRICS_COUNT_IN_HHEA);
    count = u16(font.required("maxp"), GLYPH_COUNT_IN_MAXP);
  }

  /** Also for a font whose outlines are of another kind. */
  static int advanceOf(Sfnt font, int id) {
    int advances = u16(font.required("hhea"), METRICS_COUNT_IN_HHEA);
    return u16(font.required("hmtx"), 4 * Math.min(id, advances - 1));
  }

  int count() {
    return count;
  }

  Entry entry(int id) {
    int advance = metric(4 * Math.min(id, advances - 1));
    return new Entry(glyph(id), advance, metric(id < advances ? 4 * id + 2 : 2 * (advances + id)));
  }

  boolean isDrawn(int id) {
    return (longOffsets ? 4 : 2) * (id + 2) <= offsets.length && offset(id) < offset(id + 1);
  }

  Glyph glyph(int id) {
    int start = offset(id);
    int end = offset(id + 1);
    return start == end ? Glyph.EMPTY : new Glyph(BigEndian.slice(outlines, start, end));
  }

  /** Those of the ids that the font has, in their order, then the glyphs that they are made of. */
  List<Integer> withComponents(Collection<Integer> ids) {
    List<Integer> all = new ArrayList<>(ids.stream().filter(id -> id < count).toList());
    Set<Integer> seen = new HashSet<>(all);
    for (int at = 0; at < all.size(); at++) {
      for (int component : glyph(all.get(at)).components()) {
        if (component >= count) {
          throw new UnreadableFontException("a glyph is made of one that is not there");
        }
        if (seen.add(component)) {
          all.add(component);
        }
      }
    }
    return all;
  }

  /** The six tables for a font of these glyphs. */
  SortedMap<String, byte[]> tablesFor(List<Entry> entries) {
    Bytes glyf = new Bytes(4096);
    Bytes hmtx = new Bytes(4 * entries.size());
    int[] starts = new int[entries.size() + 1];
    int next = 1;
    for (Entry entry : entries) {
      glyf.write(entry.glyph().bytes());
      if (glyf.size() % 2 == 1) {
        glyf.write(0);
      }
      starts[next++] = glyf.size();
      BigEndian.write16(hmtx, entry.advance(), entry.bearing());
    }
    boolean needsLongOffsets = glyf.size() > 2 * 0xffff;
    Bytes loca = new Bytes(4 * starts.length);
    for (int start : starts) {
      if (needsLongOffsets) {
        BigEndian.write32(loca, start);
      } else {
        BigEndian.write16(loca, start / 2);
      }
    }
    SortedMap<String, byte[]> tables = new TreeMap<>();
    // Readers take a table of no length for one that is missing.
    tables.put("glyf", glyf.size() == 0 ? new byte[4] : glyf.toArray());
    tables.put("loca", loca.toArray());
    tables.put("hmtx", hmtx.toArray());
    tables.put("head", changed("head", LONG_OFFSETS_IN_HEAD, needsLongOffsets ? 1 : 0));
    tables.put("hhea", changed("hhea", METRICS_COUNT_IN_HHEA, entries.size()));
    tables.put("maxp", changed("maxp", GLYPH_COUNT_IN_MAXP, entries.size()));
    return tables;
  }

  private byte[] changed(String tag, int at, int value) {
    byte[] table = font.required(tag);
    BigEndian.set16(table, at, value);
    return table;
  }

  private int offset(int id) {
    return longOffsets ? i32(offsets, 4 * id) : 2 * u16(offsets, 2 * id);
  }

  /** Subsetters cut this table short, and viewers read zeros there. */
  private int metric(int at) {
    return at >= 0 && at + 2 <= metrics.length ? u16(metrics, at) : 0;
  }
}
