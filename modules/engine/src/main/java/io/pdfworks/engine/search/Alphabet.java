package io.pdfworks.engine.search;

/**
 * Classes of characters. They are ranges and not the platform's tables, because each host has
 * another version of Unicode.
 */
public final class Alphabet {
  // Each pair of chars is the first and the last of a range.
  private static final String SPACES =
      "\t\t  \u00a0\u00a0\u1680\u1680\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000";
  private static final String LINE_ENDS = "\n\r\u0085\u0085\u2028\u2029";
  private static final String INVISIBLE =
      "\u034f\u034f\u061c\u061c\u0640\u0640\u180b\u180e\u200b\u200f\u202a\u202e\u2060\u206f"
          + "\ufe00\ufe0f\ufeff\ufeff";
  private static final String DIACRITICS =
      "\u0300\u036f\u0591\u05bd\u05bf\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u05c7\u0610\u061a"
          + "\u064b\u065f\u0670\u0670\u06d6\u06dc\u1ab0\u1aff\u1dc0\u1dff\u20d0\u20ff\ufe20\ufe2f";
  private static final String COMPOSING =
      "\u0300\u0345\u0653\u0655\u09be\u0ddf\u1161\u1175\u11a8\u11c2\u3099\u309a";
  private static final String FREE_ACCENTS =
      "\u00a8\u00a8\u00af\u00af\u00b8\u00b8\u02c6\u02c7\u02c9\u02c9\u02d8\u02dd";
  private static final String PUNCTUATION =
      "\u0080\u00bf\u00d7\u00d7\u00f7\u00f7\u02c2\u02df\u055a\u055f\u0589\u058a\u05f3\u05f4"
          + "\u0609\u060f\u061b\u061f\u066a\u066d\u06d4\u06d4\u0964\u0965\u2000\u2bff\u2e00\u2e7f"
          + "\u3000\u3004\u3008\u3020\u30fb\u30fb\ud83c\ud83e\udc00\uf8ff\ufff0\uffff";
  private static final String UNSPACED =
      "\u0e00\u0eff\u1000\u109f\u1100\u11ff\u1780\u17ff\u2e80\u9fff\uac00\ud7ff\ud840\ud8bf"
          + "\uf900\ufaff";
  private static final String RAISED =
      "\u00b2\u00b3\u00b9\u00b9\u2070\u2079\u2116\u2116\u2120\u2122";

  /** No characters, but TeaVM gives them a small form. */
  private static final String GAPS_IN_GREEK = "\u0380\u0381\u0382\u0383\u038b\u038d\u03a2";

  private static final char GEORGIAN_CAPITALS = '\u1c90';
  private static final char GEORGIAN_LETTERS = '\u10d0';

  private Alphabet() {}

  /** Asks the platform only about Latin, Greek, Cyrillic and Armenian, whose cases are settled. */
  public static char small(char c) {
    if (c >= GEORGIAN_CAPITALS && c <= '\u1cbf') {
      return (char) (c - GEORGIAN_CAPITALS + GEORGIAN_LETTERS);
    }
    boolean isCased = c <= '\u0556' || (c >= '\u1e00' && c <= '\u1eff');
    return isCased && GAPS_IN_GREEK.indexOf(c) < 0 ? Character.toLowerCase(c) : c;
  }

  /** A space, a line end or a control code. */
  public static boolean isBlank(int c) {
    return c <= ' ' || (c > '~' && c <= '\u3000' && (isSpace((char) c) || isLineEnd((char) c)));
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isAsciiLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  /** An underscore is none, so that a whole word is found in {@code Smith_contract.pdf}. */
  public static boolean isOfWord(char c) {
    return c < 0x80 ? isDigit(c) || isAsciiLetter(c) : !isIn(PUNCTUATION, c);
  }

  /** Of a script in which a word may end, and a line break, after any character. */
  static boolean isUnspaced(char c) {
    return isIn(UNSPACED, c);
  }

  /** Folds to letters or digits but is no part of the word beside it, like a footnote's number. */
  static boolean isRaised(char c) {
    return isIn(RAISED, c);
  }

  public static boolean isSpace(char c) {
    return isIn(SPACES, c);
  }

  public static boolean isLineEnd(char c) {
    return isIn(LINE_ENDS, c);
  }

  static boolean isInvisible(char c) {
    return isIn(INVISIBLE, c);
  }

  /** A mark that writers often leave out. The vowel signs of India and Thailand are none. */
  static boolean isDiacritic(char c) {
    return isIn(DIACRITICS, c);
  }

  /** May make one character with the one before it. */
  static boolean isComposing(char c) {
    return isIn(COMPOSING, c);
  }

  /** An accent that is a character of its own, which TeX prints over the next one. */
  static boolean isFreeAccent(char c) {
    return isIn(FREE_ACCENTS, c);
  }

  private static boolean isIn(String ranges, char c) {
    for (int at = 0; at < ranges.length() && c >= ranges.charAt(at); at += 2) {
      if (c <= ranges.charAt(at + 1)) {
        return true;
      }
    }
    return false;
  }
}
