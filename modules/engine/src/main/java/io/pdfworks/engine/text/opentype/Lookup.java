package io.pdfworks.engine.text.opentype;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Rules of one type, in subtables of which the first that matches is applied. */
final class Lookup {
  /** {@code coverage} lists the glyphs at which a match can start. */
  record Subtable(int type, Table table, Table coverage) {}

  final int flags;
  final int markSet;
  final List<Subtable> subtables = new ArrayList<>();

  private final BitSet asked = new BitSet();
  private final BitSet covered = new BitSet();

  Lookup(Table lookup, Layout.Kind kind) {
    int count = lookup.u16(4);
    flags = lookup.u16(2);
    markSet = (flags & GlyphClasses.USE_MARK_SET) == 0 ? 0 : lookup.u16(6 + 2 * count);
    for (int i = 0; i < count; i++) {
      int type = lookup.u16(0);
      Table table = lookup.item(4, i);
      if (type == kind.contextType + 2) {
        type = table.u16(2);
        table = table.from(table.u32(4));
      }
      boolean isChained = type == kind.contextType + 1;
      boolean isContext = isChained || type == kind.contextType;
      subtables.add(
          new Subtable(
              type, table, isContext ? Contexts.coverage(table, isChained) : table.link(2)));
    }
  }

  /** Most lookups have nothing for most glyphs, so the answer is remembered. */
  boolean covers(int glyph) {
    if (!asked.get(glyph)) {
      asked.set(glyph);
      covered.set(glyph, subtables.stream().anyMatch(each -> each.coverage().indexOf(glyph) >= 0));
    }
    return covered.get(glyph);
  }
}
