package io.pdfworks.engine.text.unicode;

/** Korean syllables spelled out as letters, which is how macOS keeps them in file names. */
final class Hangul {
  private static final int FIRST_SYLLABLE = 0xac00;
  private static final int FIRST_LEAD = 0x1100;
  private static final int FIRST_VOWEL = 0x1161;
  private static final int NO_TAIL = 0x11a7;
  private static final int LEADS = 19;
  private static final int VOWELS = 21;
  private static final int TAILS = 28;

  private Hangul() {}

  static boolean continuesSyllable(int character) {
    return isVowel(character) || isTail(character);
  }

  /** The syllable that the two make, or 0. */
  static int compose(int first, int second) {
    int lead = first - FIRST_LEAD;
    if (lead >= 0 && lead < LEADS && isVowel(second)) {
      return FIRST_SYLLABLE + (lead * VOWELS + second - FIRST_VOWEL) * TAILS;
    }
    int syllable = first - FIRST_SYLLABLE;
    boolean isOpen = syllable >= 0 && syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0;
    return isOpen && isTail(second) ? first + second - NO_TAIL : 0;
  }

  private static boolean isVowel(int character) {
    return character >= FIRST_VOWEL && character < FIRST_VOWEL + VOWELS;
  }

  private static boolean isTail(int character) {
    return character > NO_TAIL && character < NO_TAIL + TAILS;
  }
}
