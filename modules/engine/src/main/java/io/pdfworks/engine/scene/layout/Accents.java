package io.pdfworks.engine.scene.layout;

import io.pdfworks.engine.scene.Glyph;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** Puts accents that are glyphs of their own on the letters over which they stand. */
final class Accents {
  private static final String SPACING = "`´ˆ^˜~¯ˉ˘˙¨˚˝ˇ¸˛";
  private static final String COMBINING =
      "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328";

  /** How many glyphs to either side the letter may be. */
  private static final int REACH = 3;

  private Accents() {}

  static boolean isAccent(Glyph glyph) {
    String text = glyph.text();
    return text != null && text.length() == 1 && isAccent(text.charAt(0));
  }

  /** The letters of a word, from left to right. */
  static List<Cluster> clusters(List<Sign> signs) {
    List<Cluster> all = new ArrayList<>(signs.size());
    for (Sign sign : signs) {
      all.add(new Cluster(sign));
    }
    List<Cluster> letters = new ArrayList<>(all.size());
    for (int at = 0; at < signs.size(); at++) {
      Sign sign = signs.get(at);
      int letter = isAccent(sign.first()) ? letterUnder(signs, at) : -1;
      if (letter < 0) {
        letters.add(all.get(at));
      } else {
        all.get(letter).add(sign, accented(all.get(letter).text(), sign.text()));
      }
    }
    return letters;
  }

  private static int letterUnder(List<Sign> signs, int place) {
    Sign accent = signs.get(place);
    // One without width is drawn back over the letter before it, or on from there in Arabic.
    double lean = (Scripts.isRightToLeft(accent.first()) ? 0.05 : -0.05) * accent.em();
    double x = accent.middle() + (accent.right() > accent.left() ? 0 : lean);
    boolean isSpacing = SPACING.indexOf(accent.first()) >= 0;
    int nearest = -1;
    double least = isSpacing ? 0 : accent.em();
    for (int at = Math.max(0, place - REACH); at <= place + REACH && at < signs.size(); at++) {
      Sign sign = signs.get(at);
      double distance = Math.max(sign.left() - x, x - sign.right());
      if (distance < least && Scripts.isLetter(sign.first()) && !isAccent(sign.first())) {
        nearest = at;
        least = distance;
      }
    }
    return nearest;
  }

  private static String accented(String letter, String accent) {
    int spacing = SPACING.indexOf(accent.charAt(0));
    String mark = spacing < 0 ? accent : String.valueOf(COMBINING.charAt(spacing));
    return Scripts.isRightToLeft(letter.charAt(0))
        ? letter + mark
        : Normalizer.normalize(letter.replace('ı', 'i') + mark, Normalizer.Form.NFC);
  }

  private static boolean isAccent(char c) {
    if (c < 0x300) {
      return c >= '^' && (c < 'a' || c > 'z') && SPACING.indexOf(c) >= 0;
    }
    return c <= 0x36f
        || (c >= 0x591 && c <= 0x5c7 && c != 0x5be && c != 0x5c0 && c != 0x5c3)
        || (c >= 0x64b && c <= 0x65f)
        || c == 0x670;
  }
}
