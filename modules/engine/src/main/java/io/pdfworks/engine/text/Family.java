package io.pdfworks.engine.text;

import io.pdfworks.engine.text.unicode.Script;

/** The font families, in the order in which they are asked for a character. */
enum Family {
  SANS("NotoSans"),
  SYMBOLS("NotoSansSymbols"),
  MORE_SYMBOLS("NotoSansSymbols2"),
  ARABIC("NotoSansArabic"),
  HEBREW("NotoSansHebrew"),
  DEVANAGARI("NotoSansDevanagari"),
  THAI("NotoSansThai"),
  MATH("NotoSansMath"),
  JAPANESE("NotoSansJP"),
  KOREAN("NotoSansKR"),
  TRADITIONAL_CHINESE("NotoSansTC"),
  SIMPLIFIED_CHINESE("NotoSansSC");

  final String regular;
  final String bold;

  Family(String name) {
    regular = name + "-Regular";
    bold = name + "-Bold";
  }

  /** {@code han} is the family for what Chinese, Japanese and Korean share. */
  static Family of(Script script, Family han) {
    return switch (script) {
      case ARABIC -> ARABIC;
      case HEBREW -> HEBREW;
      case DEVANAGARI -> DEVANAGARI;
      case THAI -> THAI;
      case HAN -> han;
      case KANA -> JAPANESE;
      case HANGUL -> KOREAN;
      case BOPOMOFO -> TRADITIONAL_CHINESE;
      case COMMON, LATIN, GREEK, CYRILLIC, OTHER -> SANS;
    };
  }

  /** The script that text in this family is shaped as, whatever stands beside it. */
  Script scriptOr(Script neighbouring) {
    return switch (this) {
      case ARABIC -> Script.ARABIC;
      case HEBREW -> Script.HEBREW;
      case DEVANAGARI -> Script.DEVANAGARI;
      case THAI -> Script.THAI;
      default -> neighbouring;
    };
  }

  boolean isEastAsian() {
    return compareTo(JAPANESE) >= 0;
  }
}
