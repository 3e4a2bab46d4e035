package io.pdfworks.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;

/** Random secrets, and the hashes under which they are stored. */
public final class Secrets {
  private static final SecureRandom RANDOM = new SecureRandom();

  private Secrets() {}

  public static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  /** 192 random bits, in characters that need no quoting anywhere. */
  public static String newToken() {
    return HexFormat.of().formatHex(randomBytes(24));
  }

  /** As Standard Webhooks has it. */
  public static String newSigningSecret() {
    return "whsec_" + Base64.getEncoder().encodeToString(randomBytes(24));
  }

  /** A fast hash is enough: unlike a password, a random token cannot be guessed. */
  public static String hash(String token) {
    return HexFormat.of().formatHex(sha256().digest(token.getBytes(UTF_8)));
  }

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
  }
}
