package io.pdfworks.engine.search;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Respells text so that what a reader takes for the same is the same. */
enum Folding {
  /** Evens out ligatures, widths, spaces, dashes and quotes. */
  STRICT,
  /** Also case, accents and the digits of other scripts. */
  LOOSE;

  private static final String DASHES =
      "\u058a\u05be\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212";
  private static final String APOSTROPHES =
      "`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201a\u201b\u2032";
  private static final String QUOTES = "\u00ab\u00bb\u201c\u201d\u201e\u201f\u2033";

  /** Arabic, Persian, Devanagari, Bengali and Thai. */
  private static final String ZEROS = "\u0660\u06f0\u0966\u09e6\u0e50";

  /** Files made from Word often give the numbers of these glyphs as their characters. */
  private static final String CALIBRI_LIGATURES = "\u019f\u01a9\u01ab";

  Folded fold(String source) {
    Folded.Builder out = new Folded.Builder(source);
    Map<Integer, String> known = new HashMap<>();
    int start = 0;
    for (int at = 0; at < source.length(); ) {
      char c = source.charAt(at);
      int character = c < 0x80 ? c : source.codePointAt(at);
      int end = at + Character.charCount(character);
      if (c >= ' ' && c < 0x80 && c != '`') {
        out.add(this == LOOSE && c >= 'A' && c <= 'Z' ? (char) (c | 0x20) : c, start, end);
      } else if (this == LOOSE && Alphabet.isFreeAccent(c)) {
        // It goes with the letter that follows, whose start stays here.
        at = end;
        continue;
      } else {
        out.addComposing(known.computeIfAbsent(character, this::spelling), start, end);
      }
      at = end;
      start = end;
    }
    return out.build();
  }

  /** What stands for one character: nothing, or one or more others. */
  String spelling(int character) {
    if (character <= Character.MAX_VALUE) {
      String sign = sign((char) character);
      if (sign != null) {
        return sign;
      }
    }
    String itself = new String(Character.toChars(character));
    if (!isSettled(character)) {
      return itself;
    }
    StringBuilder spelling = new StringBuilder();
    for (char part : Normalizer.normalize(itself, Normalizer.Form.NFKD).toCharArray()) {
      String sign = sign(part);
      spelling.append(sign != null ? sign : this == LOOSE ? plain(part) : String.valueOf(part));
    }
    return Normalizer.normalize(spelling, Normalizer.Form.NFC);
  }

  /** Whether every host's version of Unicode knows it, and so takes it apart alike. */
  private static boolean isSettled(int character) {
    return character < 0xa7f0
        || (character > 0xa7f4 && character < Character.MIN_SURROGATE)
        || (character > Character.MAX_SURROGATE && character <= Character.MAX_VALUE)
        || (character >= 0x1d400 && character <= 0x1d7ff)
        || (character >= 0x2f800 && character <= 0x2fa1d);
  }

  /** The spelling of what is no letter, or null. */
  private @Nullable String sign(char c) {
    if (Alphabet.isSpace(c) || Alphabet.isLineEnd(c)) {
      return Alphabet.isSpace(c) ? " " : "\n";
    }
    if (Alphabet.isInvisible(c) || (this == LOOSE && Alphabet.isDiacritic(c))) {
      return "";
    }
    if (Alphabet.isFreeAccent(c)) {
      return this == LOOSE ? "" : String.valueOf(c);
    }
    if (APOSTROPHES.indexOf(c) >= 0) {
      return this == LOOSE && (c == '`' || c == Folded.TICK) ? String.valueOf(Folded.TICK) : "'";
    }
    if (DASHES.indexOf(c) >= 0) {
      return "-";
    }
    return QUOTES.indexOf(c) >= 0 ? "\"" : null;
  }

  private static String plain(char c) {
    for (int script = 0; script < ZEROS.length(); script++) {
      char zero = ZEROS.charAt(script);
      if (c >= zero && c <= zero + 9) {
        return String.valueOf(c - zero);
      }
    }
    int ligature = CALIBRI_LIGATURES.indexOf(c);
    if (ligature >= 0) {
      return List.of("ti", "tt", "tti").get(ligature);
    }
    char small = Alphabet.small(c);
    return switch (small) {
      case 'ß' -> "ss";
      case 'æ' -> "ae";
      case 'œ' -> "oe";
      case 'ı' -> "i";
      case 'ȷ' -> "j";
      case 'ø' -> "o";
      case 'ł' -> "l";
      case 'đ' -> "d";
      case 'ς' -> "σ";
      case '\u06cc', '\u0649' -> "\u064a"; // Fonts draw Persian and Arabic yeh with one glyph,
      case '\u06a9' -> "\u0643"; // and kaf too.
      default -> String.valueOf(small);
    };
  }
}
