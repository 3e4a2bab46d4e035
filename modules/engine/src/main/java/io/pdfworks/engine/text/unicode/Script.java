package io.pdfworks.engine.text.unicode;

/** The writing systems that the choice of a font or of shaping rules depends on. */
public enum Script {
  /** Spaces, digits, punctuation and accents, which take the script of the letters beside them. */
  COMMON,
  LATIN,
  GREEK,
  CYRILLIC,
  ARABIC,
  HEBREW,
  DEVANAGARI,
  THAI,
  HAN,
  KANA,
  HANGUL,
  BOPOMOFO,
  OTHER;

  static Script ofIcuNumber(int number) {
    return switch (number) {
      case 0, 1 -> COMMON;
      case 2 -> ARABIC;
      case 5 -> BOPOMOFO;
      case 8 -> CYRILLIC;
      case 10 -> DEVANAGARI;
      case 14 -> GREEK;
      case 17 -> HAN;
      case 18 -> HANGUL;
      case 19 -> HEBREW;
      case 20, 22 -> KANA;
      case 25 -> LATIN;
      case 38 -> THAI;
      default -> OTHER;
    };
  }
}
