package io.pdfworks.engine.encrypt;

import java.text.Normalizer;
import java.util.Arrays;

/** RFC 4013, which makes one password of the ways in which it can be typed. */
final class SaslPrep {
  // Each table is pairs of a first and a last code point.
  private static final int[] SPACES = {
    0xa0, 0xa0, 0x1680, 0x1680, 0x2000, 0x200b, 0x202f, 0x202f, 0x205f, 0x205f, 0x3000, 0x3000
  };
  private static final int[] LEFT_OUT = {
    0xad, 0xad, 0x34f, 0x34f, 0x1806, 0x1806, 0x180b, 0x180d, 0x200c, 0x200d, 0x2060, 0x2060,
    0xfe00, 0xfe0f, 0xfeff, 0xfeff
  };

  /** Controls, direction marks, tags, lone surrogates, private use and non-characters. */
  private static final int[] PROHIBITED = {
    0, 0x1f, 0x7f, 0x9f, 0x6dd, 0x6dd, 0x70f, 0x70f, 0x180e, 0x180e, 0x200e, 0x200f, 0x2028, 0x202e,
    0x2061, 0x2063, 0x206a, 0x206f, 0x2ff0, 0x2ffb, 0xd800, 0xf8ff, 0xfdd0, 0xfdef, 0xfff9, 0xffff,
    0x1d173, 0x1d17a, 0xe0001, 0xe007f, 0xf0000, 0x10ffff
  };

  private static final int[] RIGHT_TO_LEFT_BLOCKS = {
    0x590, 0x8ff, 0x10800, 0x10fff, 0x1e800, 0x1efff
  };

  private SaslPrep() {}

  static String map(String password) {
    StringBuilder mapped = new StringBuilder();
    password
        .chars()
        .filter(c -> !isIn(LEFT_OUT, c))
        .forEach(c -> mapped.append(isIn(SPACES, c) ? ' ' : (char) c));
    return Normalizer.normalize(mapped, Normalizer.Form.NFKC);
  }

  static boolean isProhibited(int character) {
    return isIn(PROHIBITED, character) || (character & 0xfffe) == 0xfffe;
  }

  /** With any right-to-left letter, all letters must be so, and one must stand at each end. */
  static boolean mixesDirections(int[] text) {
    int[] letters = Arrays.stream(text).filter(Character::isLetter).toArray();
    return Arrays.stream(letters).anyMatch(SaslPrep::isRightToLeft)
        && !(Arrays.stream(letters).allMatch(SaslPrep::isRightToLeft)
            && Character.isLetter(text[0])
            && Character.isLetter(text[text.length - 1]));
  }

  private static boolean isRightToLeft(int letter) {
    return isIn(RIGHT_TO_LEFT_BLOCKS, letter);
  }

  private static boolean isIn(int[] table, int character) {
    for (int at = 0; at < table.length; at += 2) {
      if (character >= table[at] && character <= table[at + 1]) {
        return true;
      }
    }
    return false;
  }
}
