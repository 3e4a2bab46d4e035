package io.pdfworks.esign.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.SealedText;
import io.pdfworks.platform.Secrets;
import jakarta.persistence.Convert;
import jakarta.persistence.Embeddable;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a recipient shows who they are: by a mailed code, and then by a token that lasts a sitting.
 */
@Embeddable
public class Access {
  public static final Duration CODE_LIFE = Duration.ofMinutes(10);
  private static final Duration SITTING = Duration.ofHours(4);
  private static final int TRIES = 5;

  /**
   * With the tries, this leaves one chance in 20,000 of guessing before the sender must step in.
   */
  private static final int MOST_UNUSED_CODES = 10;

  private static final SecureRandom RANDOM = new SecureRandom();

  /** Sealed, since a hash of six digits would hide nothing. */
  @Convert(converter = SealedText.class)
  private @Nullable String code;

  private @Nullable Instant codeExpiresAt;
  private int codeTries;
  private int codesUnused;
  private @Nullable String sessionHash;
  private @Nullable Instant sessionExpiresAt;

  public String newCode(Instant now) {
    if (codesUnused >= MOST_UNUSED_CODES) {
      throw new ApiException(
          ErrorCode.RATE_LIMITED,
          "Too many codes have been mailed and not used. Ask the sender to send you a reminder.");
    }
    codesUnused++;
    codeTries = 0;
    codeExpiresAt = now.plus(CODE_LIFE);
    code = String.format(Locale.ROOT, "%06d", RANDOM.nextInt(1_000_000));
    return code;
  }

  /** Gives the token. A wrong code gives none and throws nothing, since the try must be stored. */
  public Optional<String> trade(String given, Instant now) {
    if (code == null || codeTries >= TRIES || !now.isBefore(requireNonNull(codeExpiresAt))) {
      throw ApiException.invalid(
          "code",
          "That code has expired, has been used, or was tried five times. Ask for a new one.");
    }
    codeTries++;
    if (!MessageDigest.isEqual(
        code.getBytes(UTF_8), given.replaceAll("(?U)[\\s-]", "").getBytes(UTF_8))) {
      return Optional.empty();
    }
    String token = "st_" + Secrets.newToken();
    code = null;
    codesUnused = 0;
    sessionHash = Secrets.hash(token);
    sessionExpiresAt = now.plus(SITTING);
    return Optional.of(token);
  }

  public boolean admits(String token, Instant now) {
    return Secrets.hash(token).equals(sessionHash)
        && now.isBefore(requireNonNull(sessionExpiresAt));
  }

  void allowMoreCodes() {
    codesUnused = 0;
  }
}
