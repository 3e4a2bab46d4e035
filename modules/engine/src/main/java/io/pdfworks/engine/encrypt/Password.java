package io.pdfworks.engine.encrypt;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.engine.options.Options;
import java.util.Arrays;

/** A password that is about to be set, in the form in which readers will look for it. */
public final class Password {
  public static final Password NONE = new Password(new byte[0], false);

  /** Readers ignore what comes after. */
  static final int MOST_BYTES = 127;

  private final byte[] bytes;
  private final boolean wasNormalized;

  private Password(byte[] bytes, boolean wasNormalized) {
    this.bytes = bytes;
    this.wasNormalized = wasNormalized;
  }

  /** Refuses one that a reader would cut short or reject. No message repeats any of it. */
  public static Password of(String typed, String param) {
    String prepared = SaslPrep.map(typed);
    int[] characters = prepared.codePoints().toArray();
    if (prepared.isEmpty() != typed.isEmpty()
        || Arrays.stream(characters).anyMatch(SaslPrep::isProhibited)) {
      throw Options.invalid(
          param,
          "has a character that PDF does not allow in a password, such as a tab, a line break or an invisible mark. Type it instead of pasting it.");
    }
    if (SaslPrep.mixesDirections(characters)) {
      throw Options.invalid(
          param,
          "mixes writing directions, which some PDF readers reject. With Arabic or Hebrew, use no left-to-right letters, and start and end with a letter.");
    }
    byte[] bytes = prepared.getBytes(UTF_8);
    if (bytes.length > MOST_BYTES) {
      throw Options.invalid(
          param,
          "is longer than "
              + MOST_BYTES
              + " bytes of UTF-8, which is the most that PDF counts. Choose a shorter one.");
    }
    return new Password(bytes, !prepared.equals(typed));
  }

  /** One that nobody knows. */
  public static Password random() {
    return new Password(Randomness.bytes(Lock.KEY_BYTES), false);
  }

  public boolean isEmpty() {
    return bytes.length == 0;
  }

  public boolean isSameAs(Password other) {
    return Arrays.equals(bytes, other.bytes);
  }

  /** Whether it differs from what was typed, as {@code x2} does from {@code x²}. */
  public boolean wasNormalized() {
    return wasNormalized;
  }

  byte[] bytes() {
    return bytes;
  }
}
