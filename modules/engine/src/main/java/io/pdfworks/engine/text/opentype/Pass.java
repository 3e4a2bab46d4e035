package io.pdfworks.engine.text.opentype;

import io.pdfworks.engine.text.unicode.Characters;
import java.util.List;
import java.util.function.IntPredicate;

/** One lookup at work on a run of glyphs. */
record Pass(
    Layout layout,
    Lookup lookup,
    Feature feature,
    List<Glyph> glyphs,
    boolean rightToLeft,
    int depth) {
  /** What a rule gives where it does not match; otherwise it gives the position to go on from. */
  static final int NO_MATCH = -1;

  private static final int DEEPEST = 8;

  void run() {
    for (int at = 0; at < glyphs.size(); ) {
      Glyph glyph = glyphs.get(at);
      boolean isCandidate =
          (glyph.features & feature.mask()) != 0
              && lookup.covers(glyph.id)
              && !isIgnored(glyph, lookup.flags);
      int next = isCandidate ? applyAt(at) : NO_MATCH;
      at = next == NO_MATCH ? at + 1 : next;
    }
  }

  /** Applies another lookup at one place, as a contextual rule asks. */
  void applyNested(int lookupIndex, int at) {
    if (depth < DEEPEST && at < glyphs.size()) {
      new Pass(layout, layout.lookup(lookupIndex), feature, glyphs, rightToLeft, depth + 1)
          .applyAt(at);
    }
  }

  boolean isMark(Glyph glyph) {
    return layout.classes.isMark(glyph.id);
  }

  /** The nearest glyph before ({@code step} -1) or after (1) that the flags do not look past. */
  int neighbour(int from, int step, int flags) {
    for (int at = from + step; at >= 0 && at < glyphs.size(); at += step) {
      if (!isIgnored(glyphs.get(at), flags) && !mayPassOver(glyphs.get(at), false)) {
        return at;
      }
    }
    return NO_MATCH;
  }

  /** Where the next glyph is, if it is the wanted one. A context may lie outside the feature. */
  int match(int from, int step, boolean isContext, IntPredicate wanted) {

    for (int at = from + step; at >= 0 && at < glyphs.size(); at += step) {
      Glyph glyph = glyphs.get(at);
      if (isIgnored(glyph, lookup.flags)) {
        continue;
      }
      boolean isInReach = isContext || (glyph.features & feature.mask()) != 0;
      if (isInReach && wanted.test(glyph.id)) {
        return at;
      }
      if (!mayPassOver(glyph, isContext)) {
        break;
      }
    }
    return NO_MATCH;
  }

  private int applyAt(int at) {
    for (Lookup.Subtable subtable : lookup.subtables) {
      int index = subtable.coverage().indexOf(glyphs.get(at).id);
      int next = index < 0 ? NO_MATCH : apply(subtable.type(), subtable.table(), index, at);
      if (next != NO_MATCH) {
        return next;
      }
    }
    return NO_MATCH;
  }

  private int apply(int type, Table table, int index, int at) {
    int contextType = layout.kind.contextType;
    if (type == contextType || type == contextType + 1) {
      return new Contexts(this, table, type != contextType).apply(index, at);
    }
    return switch (layout.kind) {
      case SUBSTITUTIONS -> new Substitutions(this, table).apply(type, index, at);
      case POSITIONS -> new Positions(this, table).apply(type, index, at);
    };
  }

  private boolean isIgnored(Glyph glyph, int flags) {
    return layout.classes.isIgnored(glyph.id, flags, lookup.markSet);
  }

  private boolean mayPassOver(Glyph glyph, boolean isContext) {
    if (!glyph.isInvisible()) {
      return false;
    }
    if (glyph.character == Characters.JOINER) {
      return isContext || feature.reach() == Feature.Reach.ACROSS_JOINERS;
    }
    return layout.kind == Layout.Kind.POSITIONS
        || (isContext && feature.reach() != Feature.Reach.UP_TO_ANY_JOINER);
  }
}
