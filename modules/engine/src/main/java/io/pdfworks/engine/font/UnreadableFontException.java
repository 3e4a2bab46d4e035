package io.pdfworks.engine.font;

/** A font program that is damaged, or of a kind that is not understood. */
public final class UnreadableFontException extends RuntimeException {
  UnreadableFontException(String reason) {
    super(reason);
  }
}
