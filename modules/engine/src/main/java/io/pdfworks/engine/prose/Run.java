package io.pdfworks.engine.prose;

import org.jspecify.annotations.Nullable;

/** Text of one look. The spaces between words are part of it. */
public record Run(String text, Look look, @Nullable Link link) {
  public static Run of(String text) {
    return new Run(text, Look.PLAIN, null);
  }
}
