package io.pdfworks.accounts.identity;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Problem;
import java.time.Instant;
import java.util.UUID;

/** A user's row. */
public record Account(
    UUID id,
    String email,
    String name,
    String passwordHash,
    String siteRole,
    boolean isVerified,
    boolean hasMfa,
    boolean isSuspended,
    Instant createdAt) {
  public static final Problem UNVERIFIED =
      new Problem(
          ErrorCode.VERIFICATION_REQUIRED,
          "Verify your address first, by the link that was mailed to it.");

  /** Until then the address may be someone else's, so nothing may be built on it. */
  public void requireVerified() {
    if (!isVerified) {
      throw new ApiException(UNVERIFIED);
    }
  }

  @Override
  public String toString() {
    return IdKind.USER.format(id);
  }
}
