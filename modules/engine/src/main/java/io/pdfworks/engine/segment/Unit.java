package io.pdfworks.engine.segment;

import io.pdfworks.engine.Host;
import io.pdfworks.engine.scene.layout.Scripts;
import io.pdfworks.engine.search.Alphabet;
import java.util.function.ToIntFunction;

/** What the size of a segment counts. */
public enum Unit {
  /** Unicode's, so an emoji is one. */
  CHARACTERS,
  /** What spaces part, and each character of Chinese and Japanese. */
  WORDS,
  TOKENS;

  public ToIntFunction<String> counter(Host host) {
    return switch (this) {
      case CHARACTERS -> text -> text.codePointCount(0, text.length());
      case WORDS -> Unit::wordsIn;
      case TOKENS -> new Tokens(host)::countIn;
    };
  }

  private static int wordsIn(String text) {
    int words = 0;
    boolean isInWord = false;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!Character.isLowSurrogate(c)) {
        words += Scripts.isWide(c) || (!isInWord && !Alphabet.isBlank(c)) ? 1 : 0;
        isInWord = !Scripts.isWide(c) && !Alphabet.isBlank(c);
      }
    }
    return words;
  }
}
