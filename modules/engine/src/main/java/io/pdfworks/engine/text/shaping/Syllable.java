package io.pdfworks.engine.text.shaping;

import io.pdfworks.engine.text.opentype.Glyph;
import io.pdfworks.engine.text.unicode.Characters;
import java.util.List;

/**
 * The reordering of a Devanagari syllable. Its base is the consonant that keeps its full form. The
 * short i is typed last and drawn first; an opening ra is typed first and drawn last, as the hook
 * called reph.
 */
record Syllable(List<Glyph> glyphs) {
  // A glyph's part in the syllable, which is also the mask of the features for that part.
  static final int REPH = 2;
  static final int BEFORE_BASE = 4;
  static final int HALF = 8;
  static final int AFTER_BASE = 16;

  private static final String LETTERS = "CRVP";
  private static final String JOINERS = "JZ";

  /**
   * Consonant, Ra, Vowel, Placeholder, Nukta, Halant, vowel sign (M, or L on the left), Syllable
   * sign, Accent, Joiner, Z for the non-joiner, or X.
   */
  static char kindOf(int character) {
    return switch (character) {
      case 0x930 -> 'R';
      case 0x93c -> 'N';
      case 0x94d -> 'H';
      case 0x93f, 0x94e -> 'L';
      case 0x93a, 0x93b, 0x962, 0x963, 0xa8ff -> 'M';
      case 0x900, 0x901, 0x902, 0x903, 0x953, 0x954 -> 'S';
      case 0x951, 0x952 -> 'A';
      case 0x960, 0x961, 0xa8fe -> 'V';
      case '-', 0xa0, 0xd7, 0x93d, 0x2013, 0x2014, 0x25cc -> 'P';
      case Characters.JOINER -> 'J';
      case Characters.NON_JOINER -> 'Z';
      default -> kindByRange(character);
    };
  }

  private static char kindByRange(int c) {
    if (isIn(c, 0x915, 0x939) || isIn(c, 0x958, 0x95f) || isIn(c, 0x978, 0x97f)) {
      return 'C';
    }
    if (isIn(c, 0x904, 0x914) || isIn(c, 0x972, 0x977)) {
      return 'V';
    }
    if (isIn(c, 0x93e, 0x94f) || isIn(c, 0x955, 0x957)) {
      return 'M';
    }
    if (isIn(c, 0x1cd0, 0x1ce8) || isIn(c, 0xa8e0, 0xa8f1)) {
      return 'A';
    }
    return isIn(c, '0', '9') || isIn(c, 0x966, 0x96f) ? 'P' : 'X';
  }

  /** Signs with no letter to carry them are shown on a dotted circle. */
  boolean lacksLetter() {
    int first = 0;
    while (is(first, JOINERS)) {
      first++;
    }
    return is(first, "NHMLSA");
  }

  /** Gives each glyph its part, and moves the short i to the front. */
  void prepare() {
    boolean hasReph = is(0, "R") && is(1, "H") && is(2, LETTERS);
    int front = hasReph ? 2 : 0;
    int base = base(front);
    boolean mayBeHalf = true;
    for (int i = glyphs.size() - 1; i >= 0; i--) {
      // A non-joiner keeps the consonant before it from taking its half form.
      mayBeHalf = !is(i, "Z") && (mayBeHalf || is(i + 1, LETTERS));
      if (i < front) {
        glyphs.get(i).features |= REPH;
      } else if (i < base) {
        glyphs.get(i).features |= BEFORE_BASE | (mayBeHalf ? HALF : 0);
      } else if (i > base && !is(i, "L")) {
        glyphs.get(i).features |= AFTER_BASE;
      }
    }
    for (int i = front; i < glyphs.size(); i++) {
      if (is(i, "L")) {
        move(i, front);
      }
    }
  }

  /**
   * Once the font has fused what it can, moves the short i and the reph to where they are drawn.
   */
  void finish() {
    int lastHalant = -1;
    for (int i = 0; i < glyphs.size(); i++) {
      lastHalant = isOpenHalant(i) && !is(i + 1, "J") ? i : lastHalant;
    }
    // A consonant that shows its halant stands apart, so the sign goes after it.
    for (int i = lastHalant - 1; i >= 0; i--) {
      if (is(i, "L")) {
        move(i, lastHalant--);
      }
    }
    if ((glyphs.get(0).features & REPH) != 0 && glyphs.get(0).isLigated()) {
      move(0, placeOfReph());
    }
  }

  /** The last letter, but for a ra that hangs under the one before it. */
  private int base(int first) {
    int base = glyphs.size();
    for (int i = glyphs.size() - 1; i >= first; i--) {
      if (is(i, "J") && is(i - 1, "H")) {
        break;
      }
      if (is(i, LETTERS)) {
        base = i;
        if (!is(i, "R")) {
          break;
        }
      }
    }
    return base;
  }

  private int placeOfReph() {
    for (int i = 1; i < glyphs.size(); i++) {
      if (isOpenHalant(i)) {
        return is(i + 1, JOINERS) ? i + 1 : i;
      }
    }
    int last = glyphs.size() - 1;
    while (last > 0 && is(last, "SA")) {
      last--;
    }
    return last;
  }

  /** A halant before the base that the font has not absorbed. */
  private boolean isOpenHalant(int at) {
    return is(at, "H") && (glyphs.get(at).features & BEFORE_BASE) != 0;
  }

  /** A ligature is none of the kinds that it was made from. */
  private boolean is(int at, String kinds) {
    return at >= 0
        && at < glyphs.size()
        && !glyphs.get(at).isLigated()
        && kinds.indexOf(kindOf(glyphs.get(at).character)) >= 0;
  }

  private void move(int from, int to) {
    glyphs.add(to, glyphs.remove(from));
  }

  private static boolean isIn(int character, int first, int last) {
    return character >= first && character <= last;
  }
}
