package io.pdfworks.accounts.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Locale;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.util.encoders.Base32;

/** RFC 6238 as every authenticator app has it: HMAC-SHA-1, six digits, thirty seconds. */
final class Totp {
  static final int SECRET_BYTES = 20;

  private static final int STEP_SECONDS = 30;

  private Totp() {}

  static String spell(byte[] secret) {
    return Base32.toBase32String(secret);
  }

  /** The step whose code it is, of the present one and its two neighbours. Else 0. */
  static long stepOf(String code, byte[] secret, Instant now) {
    long present = now.getEpochSecond() / STEP_SECONDS;
    long found = 0;
    for (long step = present - 1; step <= present + 1; step++) {
      found =
          MessageDigest.isEqual(code.getBytes(UTF_8), codeAt(step, secret).getBytes(UTF_8))
              ? step
              : found;
    }
    return found;
  }

  private static String codeAt(long step, byte[] secret) {
    try {
      Mac mac = Mac.getInstance("HmacSHA1");
      mac.init(new SecretKeySpec(secret, mac.getAlgorithm()));
      byte[] hash = mac.doFinal(ByteBuffer.allocate(Long.BYTES).putLong(step).array());
      int number = ByteBuffer.wrap(hash).getInt(hash[hash.length - 1] & 0xf) & Integer.MAX_VALUE;
      return String.format(Locale.ROOT, "%06d", number % 1_000_000);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has HMAC-SHA-1", e);
    }
  }
}
