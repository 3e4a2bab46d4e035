package io.pdfworks.engine.text.embedding;

import io.pdfworks.engine.font.Sfnt;
import io.pdfworks.engine.font.TrueTypeSubset;
import io.pdfworks.engine.text.opentype.Table;
import io.pdfworks.engine.text.shaping.Cluster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Makes the TrueType program for some shapes. It cuts the font down to the glyphs that they use,
 * drafts a font with a composite glyph added for each shape that needs one, and has that put in
 * order.
 */
final class FontProgram {
  private static final int WORD_OFFSETS = 0x3;
  private static final int MORE_COMPONENTS = 0x20;
  private static final int HAS_MATRIX = 0x80;

  /** In the fixed-point numbers of a component's matrix. */
  private static final int ONE = 1 << 14;

  /** How far a stand-in for bold grows on each side. */
  private static final int THICKENING = 14;

  private final Typeface typeface;
  private final Sfnt parts;
  private final Map<Integer, Integer> partIds;
  private final List<byte[]> glyphs = new ArrayList<>();
  private final List<Integer> advances = new ArrayList<>();
  private int mostParts = 1;

  private FontProgram(Typeface typeface, Map<Integer, Integer> partIds) {
    this.typeface = typeface;
    this.partIds = partIds;
    parts =
        Sfnt.parse(TrueTypeSubset.renumbered(typeface.file(), new ArrayList<>(partIds.keySet())));
    byte[] outlines = table(parts, "glyf");
    Locations locations = new Locations(parts);
    Table metrics = new Table(table(parts, "hmtx"));
    for (int id = 0, count = glyphCount(parts); id < count; id++) {
      byte[] glyph = Arrays.copyOfRange(outlines, locations.of(id), locations.of(id + 1));
      glyphs.add(typeface.isThickened() ? Outline.thicken(glyph, THICKENING) : glyph);
      advances.add(metrics.u16(4 * id));
    }
  }

  /** Glyph {@code i + 1} of the result is {@code shapes.get(i)}. */
  static byte[] of(Typeface typeface, List<Shape> shapes) {
    Map<Integer, Integer> partIds = new LinkedHashMap<>();
    partIds.put(0, 0);
    shapes.forEach(
        shape -> shape.parts().forEach(part -> partIds.putIfAbsent(part.glyph(), partIds.size())));
    FontProgram draft = new FontProgram(typeface, partIds);
    List<Integer> order = new ArrayList<>(List.of(0));
    shapes.forEach(shape -> order.add(draft.idOf(shape)));
    return TrueTypeSubset.renumbered(draft.toFont(), order);
  }

  static int glyphCount(Sfnt font) {
    return new Table(table(font, "maxp")).u16(4);
  }

  private int idOf(Shape shape) {
    List<Cluster.Part> placed = new ArrayList<>();
    for (Cluster.Part part : shape.parts()) {
      placed.add(
          new Cluster.Part(Objects.requireNonNull(partIds.get(part.glyph())), part.x(), part.y()));
    }
    int first = placed.isEmpty() ? 0 : placed.get(0).glyph();
    if (!typeface.isSlanted()
        && placed.equals(List.of(new Cluster.Part(first, 0, 0)))
        && shape.advance() == advances.get(first)) {
      return first;
    }
    placed.removeIf(part -> glyphs.get(part.glyph()).length == 0);
    mostParts = Math.max(mostParts, placed.size());
    glyphs.add(placed.isEmpty() ? new byte[0] : composite(placed));
    advances.add(shape.advance());
    return glyphs.size() - 1;
  }

  private byte[] composite(List<Cluster.Part> placed) {
    GlyphBox bounds = new GlyphBox();
    Words components = new Words();
    for (int i = 0; i < placed.size(); i++) {
      Cluster.Part part = placed.get(i);
      Table header = new Table(glyphs.get(part.glyph()));
      int bottom = header.s16(4) + part.y();
      int top = header.s16(8) + part.y();
      bounds.include(header.s16(2) + part.x() + typeface.leanAt(bottom), bottom);
      bounds.include(header.s16(6) + part.x() + typeface.leanAt(top), top);
      components.add(
          WORD_OFFSETS
              | (typeface.isSlanted() ? HAS_MATRIX : 0)
              | (i + 1 < placed.size() ? MORE_COMPONENTS : 0),
          part.glyph(),
          part.x() + typeface.leanAt(part.y()),
          part.y());
      if (typeface.isSlanted()) {
        components.add(ONE, 0, typeface.leanAt(ONE), ONE);
      }
    }
    return bounds.glyph(-1, components);
  }

  private Sfnt toFont() {
    Words outlines = new Words();
    Words offsets = new Words().add(0, 0);
    Words metrics = new Words();
    for (int id = 0; id < glyphs.size(); id++) {
      byte[] glyph = glyphs.get(id);
      offsets.addLong(outlines.add(glyph).size());
      metrics.add(advances.get(id), glyph.length == 0 ? 0 : new Table(glyph).s16(2));
    }
    SortedMap<String, byte[]> tables = new TreeMap<>();
    tables.put("glyf", outlines.toArray());
    tables.put("loca", offsets.toArray());
    tables.put("hmtx", metrics.toArray());
    tables.put("head", new Words().add(table(parts, "head")).set(50, 1).toArray());
    tables.put("hhea", new Words().add(table(parts, "hhea")).set(34, glyphs.size()).toArray());
    tables.put("maxp", limits());
    return Sfnt.parse(Sfnt.write(tables));
  }

  /** The {@code maxp} table, by which some rasterizers size their memory for composite glyphs. */
  private byte[] limits() {
    Table old = new Table(table(parts, "maxp"));
    return new Words()
        .add(table(parts, "maxp"))
        .set(4, glyphs.size())
        .set(10, Math.min(0x7fff, mostParts * Math.max(old.u16(6), old.u16(10))))
        .set(12, Math.min(0x7fff, mostParts * Math.max(old.u16(8), old.u16(12))))
        .set(28, Math.max(mostParts, old.u16(28)))
        .set(30, old.u16(30) + 1)
        .toArray();
  }

  static byte[] table(Sfnt font, String tag) {
    return Objects.requireNonNull(font.table(tag), tag);
  }
}
