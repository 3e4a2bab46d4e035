package io.pdfworks.engine.scene.layout;

import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** Turns what a font says of a glyph into what someone would have typed. */
final class Spelling {
  private static final String UNKNOWN = String.valueOf(Word.UNKNOWN);

  /** Where Symbol and Wingdings have their bullets, in Unicode's private area. */
  private static final String PRIVATE_BULLETS = "\uf0b7\uf0a7\uf06c\uf06e\uf076\uf0d8\uf0fc";

  private static final String BULLETS = "•▪●■❖➢✓";

  private Spelling() {}

  static String of(@Nullable String said, boolean takesRoom) {
    if (said == null) {
      return UNKNOWN;
    }
    if (said.length() == 1 && said.charAt(0) >= ' ' && said.charAt(0) < 0x7f) {
      return said;
    }
    if (isControl(said)) {
      return takesRoom ? UNKNOWN : "";
    }
    StringBuilder typed = new StringBuilder();
    for (int at = 0; at < said.length(); at++) {
      char c = said.charAt(at);
      if (isPresentationForm(c)) {
        typed.append(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC).trim());
      } else if (PRIVATE_BULLETS.indexOf(c) >= 0) {
        typed.append(BULLETS.charAt(PRIVATE_BULLETS.indexOf(c)));
      } else if (c == '\u00ad') {
        typed.append(takesRoom && said.length() == 1 ? "-" : "");
      } else if (c == '\u00a0' || (c >= '\t' && c <= '\r')) {
        typed.append(' ');
      } else if (c >= ' ' && c != '\u200b' && c != '\ufeff' && c < '\ufffe') {
        typed.append(c);
      }
    }
    return typed.toString();
  }

  /** What a font without a proper table says of its first glyphs. Tabs and line ends are spaces. */
  static boolean isControl(String said) {
    char c = said.length() == 1 ? said.charAt(0) : ' ';
    return c < '\t' || (c > '\r' && c < ' ') || (c >= 0x7f && c < 0xa0);
  }

  /** Ligatures, the joined forms of Arabic, and radicals that fonts share with ideographs. */
  private static boolean isPresentationForm(char c) {
    return (c >= '\ufb00' && c <= '\ufdfb')
        || (c >= '\ufe70' && c <= '\ufefc')
        || (c >= '\u2f00' && c <= '\u2fd5');
  }
}
