package io.pdfworks.engine.text;

import io.pdfworks.engine.text.unicode.Script;
import java.util.Arrays;
import java.util.List;

/**
 * The font families. Text is set in one of the first five where it can be. Those from {@link #SANS}
 * on stand in for what that lacks, in this order.
 */
enum Family {
  ARIMO("Arimo"),
  TINOS("Tinos"),
  COUSINE("Cousine"),
  GREAT_VIBES("GreatVibes"),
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

  static final List<Family> STAND_INS =
      Arrays.stream(values()).filter(family -> family.compareTo(SANS) >= 0).toList();

  private final String prefix;

  Family(String name) {
    prefix = name + "-";
  }

  /** The PostScript name, whether or not there is such a font. */
  String fontName(boolean bold, boolean italic) {
    String style = (bold ? "Bold" : "") + (italic ? "Italic" : "");
    return prefix + (style.isEmpty() ? "Regular" : style);
  }

  /** {@code han} is the family for what Chinese, Japanese and Korean share. */
  static Family of(Script script, Family own, Family han) {
    return switch (script) {
      case ARABIC -> ARABIC;
      case HEBREW -> HEBREW;
      case DEVANAGARI -> DEVANAGARI;
      case THAI -> THAI;
      case HAN -> han;
      case KANA -> JAPANESE;
      case HANGUL -> KOREAN;
      case BOPOMOFO -> TRADITIONAL_CHINESE;
      case COMMON, LATIN, GREEK, CYRILLIC, OTHER -> own;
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
