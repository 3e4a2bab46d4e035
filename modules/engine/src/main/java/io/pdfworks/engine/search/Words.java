package io.pdfworks.engine.search;

import java.util.ArrayList;
import java.util.List;

/** The words of a text as a loose search sees them: small, and without accents. */
public final class Words {
  private Words() {}

  /** In a script that has no spaces, each character is one. */
  public static List<String> of(String text) {
    StringBuilder folded = new StringBuilder();
    text.codePoints()
        .forEach(c ->
            folded.append(
                c < 0x80 ? String.valueOf(Alphabet.small((char) c)) : Folding.LOOSE.spelling(c)));
    folded.append(' ');
    List<String> words = new ArrayList<>();
    for (int at = 0, start = 0; at < folded.length(); at++) {
      char c = folded.charAt(at);
      if (!Alphabet.isOfWord(c) || Alphabet.isUnspaced(c)) {
        words.add(folded.substring(start, at));
        words.add(Alphabet.isOfWord(c) ? String.valueOf(c) : "");
        start = at + 1;
      }
    }
    words.removeIf(String::isEmpty);
    return words;
  }
}
