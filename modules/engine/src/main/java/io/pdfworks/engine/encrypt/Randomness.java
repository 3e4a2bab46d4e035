package io.pdfworks.engine.encrypt;

import java.security.SecureRandom;

/** The engine's only source of chance. TeaVM fills each request from crypto.getRandomValues. */
final class Randomness {
  private static final SecureRandom SOURCE = new SecureRandom();

  private Randomness() {}

  static byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    SOURCE.nextBytes(bytes);
    return bytes;
  }
}
