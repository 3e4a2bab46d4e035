package io.pdfworks.engine.text.opentype;

/** The {@code GDEF} table: which glyphs are marks, and which ones a lookup's flags look past. */
final class GlyphClasses {
  static final int RIGHT_TO_LEFT = 0x01;
  static final int IGNORE_BASES = 0x02;
  static final int IGNORE_LIGATURES = 0x04;
  static final int IGNORE_MARKS = 0x08;
  static final int USE_MARK_SET = 0x10;

  private static final int BASE = 1;
  private static final int LIGATURE = 2;
  private static final int MARK = 3;

  private final Table gdef;
  private final Table kinds;

  GlyphClasses(Table gdef) {
    this.gdef = gdef;
    kinds = gdef.link(4);
  }

  boolean isMark(int glyph) {
    return kinds.classOf(glyph) == MARK;
  }

  boolean isIgnored(int glyph, int flags, int markSet) {
    return flags > RIGHT_TO_LEFT
        && switch (kinds.classOf(glyph)) {
          case BASE -> (flags & IGNORE_BASES) != 0;
          case LIGATURE -> (flags & IGNORE_LIGATURES) != 0;
          case MARK -> (flags & IGNORE_MARKS) != 0 || isOtherMark(glyph, flags, markSet);
          default -> false;
        };
  }

  private boolean isOtherMark(int glyph, int flags, int markSet) {
    if ((flags & USE_MARK_SET) != 0) {
      Table sets = gdef.link(12);
      return sets.from(sets.u32(4 + 4 * markSet)).indexOf(glyph) < 0;
    }
    int attachmentClass = flags >> 8;
    return attachmentClass != 0 && gdef.link(10).classOf(glyph) != attachmentClass;
  }
}
