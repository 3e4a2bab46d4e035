package io.pdfworks.engine.cos;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Hashes that both hosts have. */
public final class Digests {
  private Digests() {}

  /** Only where PDF prescribes it. */
  public static MessageDigest md5() {
    return named("MD5");
  }

  public static MessageDigest sha256() {
    return named("SHA-256");
  }

  /** SHA-1, SHA-256, SHA-384 or SHA-512. */
  public static MessageDigest named(String algorithm) {
    try {
      return MessageDigest.getInstance(algorithm);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has " + algorithm, e);
    }
  }
}
