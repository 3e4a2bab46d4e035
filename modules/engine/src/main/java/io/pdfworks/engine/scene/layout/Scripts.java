package io.pdfworks.engine.scene.layout;

/** What layout needs to know of a character, by ranges, because the hosts' tables differ. */
public final class Scripts {
  private Scripts() {}

  /** Chinese and Japanese, which have no spaces, with their punctuation. */
  public static boolean isWide(int c) {
    return (c >= 0x2e80 && c <= 0x312f)
        || (c >= 0x3190 && c <= 0x9fff)
        || (c >= 0xf900 && c <= 0xfaff)
        || (c >= 0xfe10 && c <= 0xfe1f)
        || (c >= 0xfe30 && c <= 0xfe4f)
        || (c >= 0xff01 && c <= 0xff9f)
        || (c >= 0xd840 && c <= 0xd8bf)
        || (c >= 0x20000 && c <= 0x3ffff);
  }

  /** Those, and Thai, Lao, Burmese and Khmer. */
  public static boolean hasNoSpaces(int c) {
    return isWide(c)
        || (c >= 0xe00 && c <= 0xeff)
        || (c >= 0x1000 && c <= 0x109f)
        || (c >= 0x1780 && c <= 0x17ff);
  }

  public static boolean isSmall(char c) {
    return isCased(c) && Character.isLowerCase(c);
  }

  public static boolean isCapital(char c) {
    return isCased(c) && Character.isUpperCase(c);
  }

  public static boolean isLetter(char c) {
    return isSmall(c)
        || isCapital(c)
        || (isRightToLeft(c) && c != '\u060c' && c != '\u061b' && c != '\u061f')
        || (c >= 0x900 && c < 0x2000)
        || (c >= 0x3040 && c <= 0xd7a3);
  }

  public static boolean isDigit(char c) {
    return (c >= '0' && c <= '9') || (c >= 0x660 && c <= 0x669) || (c >= 0x6f0 && c <= 0x6f9);
  }

  /** Hebrew, Arabic and their neighbours, but for digits and their separators. */
  public static boolean isRightToLeft(char c) {
    return c >= 0x590 && c <= 0x8ff && !isDigit(c) && (c < 0x66a || c > 0x66c);
  }

  /** Latin, Greek, Cyrillic and Armenian. */
  private static boolean isCased(char c) {
    return c <= 0x24f || (c >= 0x386 && c <= 0x586) || (c >= 0x1e00 && c <= 0x1eff);
  }
}
