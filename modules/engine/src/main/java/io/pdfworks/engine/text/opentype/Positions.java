package io.pdfworks.engine.text.opentype;

import static io.pdfworks.engine.text.opentype.GlyphClasses.IGNORE_BASES;
import static io.pdfworks.engine.text.opentype.GlyphClasses.IGNORE_LIGATURES;
import static io.pdfworks.engine.text.opentype.GlyphClasses.IGNORE_MARKS;
import static io.pdfworks.engine.text.opentype.GlyphClasses.RIGHT_TO_LEFT;
import static io.pdfworks.engine.text.opentype.Pass.NO_MATCH;

import org.jspecify.annotations.Nullable;

/** A {@code GPOS} subtable, which kerns glyphs or attaches one to another. */
record Positions(Pass pass, Table table) {
  private static final int SINGLE = 1;
  private static final int PAIR = 2;
  private static final int CURSIVE = 3;
  private static final int MARK_TO_BASE = 4;
  private static final int MARK_TO_LIGATURE = 5;
  private static final int MARK_TO_MARK = 6;

  private static final int X_PLACEMENT = 1;
  private static final int Y_PLACEMENT = 2;
  private static final int X_ADVANCE = 4;

  int apply(int type, int index, int at) {
    return switch (type) {
      case SINGLE -> {
        int fields = table.u16(4);
        adjust(glyph(at), fields, table.from(table.u16(0) == 1 ? 6 : 8 + index * size(fields)));
        yield at + 1;
      }
      case PAIR -> kern(index, at);
      case CURSIVE -> join(index, at);
      case MARK_TO_BASE, MARK_TO_LIGATURE ->
          attach(type, index, at, pass.neighbour(at, -1, IGNORE_MARKS));
      case MARK_TO_MARK -> attach(type, index, at, markBefore(at));
      default -> throw new IllegalStateException("No support for GPOS lookups of type " + type);
    };
  }

  private int kern(int index, int at) {
    int second = pass.neighbour(at, 1, pass.lookup().flags);
    Table values = second == NO_MATCH ? null : pairValues(index, glyph(at).id, glyph(second).id);
    if (values == null) {
      return NO_MATCH;
    }
    adjust(glyph(at), table.u16(4), values);
    adjust(glyph(second), table.u16(6), values.from(size(table.u16(4))));
    return table.u16(6) == 0 ? second : second + 1;
  }

  private @Nullable Table pairValues(int index, int first, int second) {
    int size = size(table.u16(4)) + size(table.u16(6));
    if (table.u16(0) == 2) {
      int cell = table.link(8).classOf(first) * table.u16(14) + table.link(10).classOf(second);
      return table.from(16 + cell * size);
    }
    Table pairs = table.item(8, index);
    int pair = pairs.floor(0, 2 + size, second);
    return pair >= 0 && pairs.u16(pair) == second ? pairs.from(pair + 2) : null;
  }

  /** Makes the previous letter's exit point meet this one's entry point. */
  private int join(int index, int at) {
    int before = pass.neighbour(at, -1, pass.lookup().flags);
    int beforeIndex = before == NO_MATCH ? -1 : table.link(2).indexOf(glyph(before).id);
    Table exit = beforeIndex < 0 ? Table.ABSENT : table.link(8 + 4 * beforeIndex);
    Table entry = table.link(6 + 4 * index);
    if (exit.isAbsent() || entry.isAbsent()) {
      return NO_MATCH;
    }
    boolean rightToLeft = pass.rightToLeft();
    Glyph left = glyph(rightToLeft ? at : before);
    Glyph right = glyph(rightToLeft ? before : at);
    left.advance = left.x + (rightToLeft ? entry : exit).s16(2);
    int shift = right.x + (rightToLeft ? exit : entry).s16(2);
    right.x -= shift;
    right.advance -= shift;

    boolean lastStaysOnBaseline = (pass.lookup().flags & RIGHT_TO_LEFT) != 0;
    Glyph follower = glyph(lastStaysOnBaseline ? before : at);
    Glyph leader = glyph(lastStaysOnBaseline ? at : before);
    follower.joined = leader;
    follower.y = (entry.s16(4) - exit.s16(4)) * (lastStaysOnBaseline ? 1 : -1);
    if (follower.equals(leader.joined)) {
      leader.joined = null;
      leader.y = 0;
    }
    return at + 1;
  }

  private int markBefore(int at) {
    int before =
        pass.neighbour(
            at, -1, pass.lookup().flags & ~(IGNORE_BASES | IGNORE_LIGATURES | IGNORE_MARKS));
    return before != NO_MATCH
            && pass.isMark(glyph(before))
            && glyph(at).sharesLetterWith(glyph(before))
        ? before
        : NO_MATCH;
  }

  /** Makes the mark's anchor meet the anchor of that class on the glyph at {@code baseAt}. */
  private int attach(int type, int index, int at, int baseAt) {
    int row = baseAt == NO_MATCH ? -1 : table.link(4).indexOf(glyph(baseAt).id);
    if (row < 0) {
      return NO_MATCH;
    }
    Glyph mark = glyph(at);
    Glyph base = glyph(baseAt);
    Table anchors = table.link(10);
    if (type == MARK_TO_LIGATURE) {
      anchors = anchors.item(0, row);
      int letters = anchors.u16(0);
      row = (base.equals(mark.ligature) ? Math.min(mark.letter, letters) : letters) - 1;
    }
    Table marks = table.link(8);
    Table target = anchors.link(2 + 2 * (row * table.u16(6) + marks.u16(2 + 4 * index)));
    if (target.isAbsent()) {
      return NO_MATCH;
    }
    Table own = marks.link(4 + 4 * index);
    mark.base = base;
    mark.x = target.s16(2) - own.s16(2);
    mark.y = target.s16(4) - own.s16(4);
    return at + 1;
  }

  private static void adjust(Glyph glyph, int fields, Table values) {
    glyph.x += value(values, fields, X_PLACEMENT);
    glyph.y += value(values, fields, Y_PLACEMENT);
    glyph.advance += value(values, fields, X_ADVANCE);
  }

  /** A record holds only the fields whose bits are set, in the order of those bits. */
  private static int value(Table values, int fields, int field) {
    return (fields & field) == 0 ? 0 : values.s16(size(fields & (field - 1)));
  }

  private static int size(int fields) {
    return 2 * Integer.bitCount(fields);
  }

  private Glyph glyph(int at) {
    return pass.glyphs().get(at);
  }
}
