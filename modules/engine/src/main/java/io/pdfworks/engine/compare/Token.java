package io.pdfworks.engine.compare;

import io.pdfworks.engine.geometry.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What is compared as one: a word, or a character of a script that has no spaces.
 *
 * @param gap what parts it from the token before
 * @param rest where the second half of a hyphenated word lies
 */
record Token(String text, Gap gap, int page, Bounds box, @Nullable Place rest) {
  /** From the least to the greatest. */
  enum Gap {
    NONE,
    SPACE,
    LINE,
    PARAGRAPH,
    PAGE;

    boolean isAtLeast(Gap other) {
      return compareTo(other) >= 0;
    }
  }

  Token after(Gap other) {
    return new Token(text, other, page, box, rest);
  }
}
