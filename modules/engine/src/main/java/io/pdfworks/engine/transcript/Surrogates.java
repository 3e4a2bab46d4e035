package io.pdfworks.engine.transcript;

import io.pdfworks.engine.scene.layout.Word;

/** A font may give half of a surrogate pair, which the hosts encode differently. */
public final class Surrogates {
  private Surrogates() {}

  public static String paired(String text) {
    StringBuilder whole = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Character.isHighSurrogate(c)
          && at + 1 < text.length()
          && Character.isLowSurrogate(text.charAt(at + 1))) {
        whole.append(c).append(text.charAt(++at));
      } else {
        whole.append(Character.isSurrogate(c) ? Word.UNKNOWN : c);
      }
    }
    return whole.toString();
  }
}
