package io.pdfworks.engine.encrypt;

import io.pdfworks.engine.cos.Bytes;
import io.pdfworks.engine.cos.Digests;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The deliberately slow hash of revision 6: algorithm 2.B of ISO 32000-2. */
final class PasswordHash {
  private static final List<String> DIGESTS = List.of("SHA-256", "SHA-384", "SHA-512");
  private static final int LEAST_ROUNDS = 64;
  private static final int REPEATS = 64;

  private PasswordHash() {}

  /**
   * @param userEntry the value of /U when hashing the owner password, else empty
   */
  static byte[] of(Password password, byte[] salt, byte[] userEntry) {
    byte[] hash = Digests.sha256().digest(repeated(1, password.bytes(), salt, userEntry));
    for (int round = 1; ; round++) {
      byte[] mixed =
          RunningCipher.aesEncrypting(Arrays.copyOf(hash, 16), Arrays.copyOfRange(hash, 16, 32))
              .apply(repeated(REPEATS, password.bytes(), hash, userEntry));
      hash = digestChosenBy(mixed).digest(mixed);
      if (round >= LEAST_ROUNDS && (mixed[mixed.length - 1] & 0xff) <= round - 32) {
        return Arrays.copyOf(hash, 32);
      }
    }
  }

  /** The first block as one number, modulo 3, which the sum of its bytes gives as well. */
  private static MessageDigest digestChosenBy(byte[] mixed) {
    int sum = IntStream.range(0, RunningCipher.BLOCK_BYTES).map(at -> mixed[at] & 0xff).sum();
    try {
      return MessageDigest.getInstance(DIGESTS.get(sum % 3));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("The platform lacks a hash that PDF needs", e);
    }
  }

  private static byte[] repeated(int times, byte[]... parts) {
    Bytes all = new Bytes(times * Arrays.stream(parts).mapToInt(part -> part.length).sum());
    for (int time = 0; time < times; time++) {
      for (byte[] part : parts) {
        all.write(part);
      }
    }
    return all.array();
  }
}
