package io.pdfworks.platform;

import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who a request acts for. Every query takes the owner from here.
 *
 * @param ownerId a user, or the workspace that the request works in
 * @param keyId null for a person who uses the pages
 * @param testMode the key is a {@code pk_test_} one
 * @param userId who is signed in, or who made the key; null for a guest
 */
public record Caller(
    UUID ownerId,
    @Nullable UUID keyId,
    Set<Scope> scopes,
    boolean testMode,
    @Nullable UUID userId) {
  /** For a route that only a signed-in person can reach. */
  public UUID user() {
    return Objects.requireNonNull(userId);
  }
}
