package io.pdfworks.engine.font.reading;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a code says, as {@link Letter} has it. */
record Meaning(@Nullable String text, boolean guessed) {
  static final Meaning UNKNOWN = new Meaning(null, false);

  /**
   * Adobe gave small capitals and old-style figures these private values, plus their Latin-1 one.
   */
  private static final int ADOBE_VARIANTS = 0xf700;

  static Meaning of(@Nullable String text) {
    return new Meaning(usable(text), false);
  }

  static Meaning guess(@Nullable String text) {
    String usable = usable(text);
    return new Meaning(usable, usable != null);
  }

  static @Nullable String spell(int character) {
    return Character.isValidCodePoint(character) ? new String(Character.toChars(character)) : null;
  }

  static boolean isPrivate(int character) {
    return (character >= 0xe000 && character <= 0xf8ff) || character >= 0xf0000;
  }

  boolean isKnown() {
    return text != null;
  }

  Meaning or(Supplier<Meaning> other) {
    return isKnown() ? this : other.get();
  }

  private static @Nullable String usable(@Nullable String text) {
    StringBuilder kept = new StringBuilder();
    for (int at = 0; text != null && at < text.length(); ) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (c == '\t' || c == '\n' || c == '\r') {
        kept.append(' ');
      } else if (c > ADOBE_VARIANTS + ' ' && c <= ADOBE_VARIANTS + 0xff && !isControl(c & 0xff)) {
        kept.append((char) (c & 0xff));
      } else if (!isControl(c) && !isPrivate(c) && !isNoCharacter(c)) {
        kept.appendCodePoint(c);
      }
    }
    return kept.length() == 0 ? null : kept.toString();
  }

  private static boolean isControl(int c) {
    return c < ' ' || (c >= 0x7f && c < 0xa0);
  }

  private static boolean isNoCharacter(int c) {
    return (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)
        || (c >= 0xfffd && c <= 0xffff);
  }
}
