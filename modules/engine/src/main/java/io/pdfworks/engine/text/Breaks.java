package io.pdfworks.engine.text;

import java.util.BitSet;

/** Where a line may be broken: the common cases of Unicode's line breaking (UAX #14). */
public final class Breaks {
  private static final String HYPHENS = "-\u2010\u2012\u2013\u2014\u05be";
  private static final String NEVER_FIRST =
      "!%),.:;?]}’”…、。々〉》」』】〕〗〜・ー！％），．：；？］｝～ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶヽヾ";
  private static final String NEVER_LAST = "$([{£¥‘“〈《「『【〔〖（［｛￥";
  private static final String GLUE = "\u00a0\u2007\u2011\u202f\u2060\ufeff";

  // Each pair is the first and the last of a range.
  private static final int[] IDEOGRAPHIC = {
    0x2e80, 0x9fff, 0xf900, 0xfaff, 0xfe30, 0xfe4f, 0xff01, 0xff9f, 0x20000, 0x3ffff
  };

  /**
   * The marks and joiners of the scripts that there are fonts for, and a surrogate's second half.
   */
  private static final int[] ATTACHED = {
    0x300, 0x36f, 0x483, 0x489, 0x591, 0x5bd, 0x5bf, 0x5c7, 0x610, 0x61a, 0x64b, 0x65f, 0x670,
    0x670, 0x6d6, 0x6ed, 0x900, 0x903, 0x93a, 0x94f, 0x951, 0x957, 0x962, 0x963, 0xe30, 0xe3a,
    0xe45, 0xe4e, 0x1160, 0x11ff, 0x1ab0, 0x1aff, 0x1dc0, 0x1dff, 0x200c, 0x200d, 0x20d0, 0x20ff,
    0x3099, 0x309a, 0xdc00, 0xdfff, 0xfe00, 0xfe0f, 0xfe20, 0xfe2f
  };

  /** A joiner, Devanagari's virama, and the Thai vowels that stand before their consonant. */
  private static final int[] LEADING_ON = {0x94d, 0x94d, 0xe40, 0xe44, 0x200d, 0x200d};

  private Breaks() {}

  /** The offsets, other than 0 and the end, at which a line may start. */
  public static BitSet in(String text) {
    BitSet starts = new BitSet();
    for (int at = 1; at < text.length(); at++) {
      if (isBetweenLetters(text, at) && mayStartAt(text, at)) {
        starts.set(at);
      }
    }
    return starts;
  }

  /** Whether a word that is too long for any line may be cut here. */
  static boolean isBetweenLetters(String text, int at) {
    return !isIn(ATTACHED, text.charAt(at)) && !isIn(LEADING_ON, text.charAt(at - 1));
  }

  /** A space at which lines break, and which takes no room at the end of one. */
  static boolean isSpace(int character) {
    return character == ' '
        || (character >= '\t' && character <= '\r')
        || (character >= 0x2000 && character <= 0x200b && character != 0x2007)
        || character == 0x3000;
  }

  private static boolean mayStartAt(String text, int at) {
    int before = text.codePointBefore(at);
    int after = text.codePointAt(at);
    if (isSpace(after)) {
      return false;
    }
    if (isSpace(before)) {
      // French sets a space before these.
      return "!:;?»".indexOf(after) < 0 && !text.startsWith("«", at - 2);
    }
    if (NEVER_FIRST.indexOf(after) >= 0
        || NEVER_LAST.indexOf(before) >= 0
        || GLUE.indexOf(after) >= 0
        || GLUE.indexOf(before) >= 0
        || HYPHENS.indexOf(after) >= 0) {
      return false;
    }
    if (HYPHENS.indexOf(before) >= 0) {
      // Not in -5, 2026-12-25 or --flag.
      return at > 1
          && !isSpace(text.charAt(at - 2))
          && text.charAt(at - 2) != '-'
          && (after < '0' || after > '9');
    }
    return isIn(IDEOGRAPHIC, before) || isIn(IDEOGRAPHIC, after);
  }

  private static boolean isIn(int[] ranges, int character) {
    for (int i = 0; i < ranges.length && ranges[i] <= character; i += 2) {
      if (character <= ranges[i + 1]) {
        return true;
      }
    }
    return false;
  }
}
