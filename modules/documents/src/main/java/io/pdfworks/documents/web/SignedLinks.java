package io.pdfworks.documents.web;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.PublicAddress;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * Links that work without a key for a few minutes. A link is its own record, sealed under the
 * master key, so it can be neither forged nor read.
 */
@Component
class SignedLinks {
  enum Use {
    DOWNLOAD("/v1/downloads/", Duration.ofMinutes(15)),
    UPLOAD("/v1/uploads/", Duration.ofMinutes(5));

    private final String path;
    private final Duration lifetime;

    Use(String path, Duration lifetime) {
      this.path = path;
      this.lifetime = lifetime;
    }
  }

  /** What a link allows, and which user made it. Only an upload has a filename. */
  record Grant(
      UUID owner, @Nullable UUID maker, UUID documentId, String filename, Instant expiresAt) {}

  @Schema(name = "SignedLink")
  record Link(
      String documentId,
      @Schema(description = "Absent from a replay.") @Nullable String url,
      Instant expiresAt) {}

  private final MasterKey masterKey;
  private final PublicAddress address;
  private final JsonMapper json;
  private final Clock clock;

  SignedLinks(MasterKey masterKey, PublicAddress address, JsonMapper json, Clock clock) {
    this.masterKey = masterKey;
    this.address = address;
    this.json = json;
    this.clock = clock;
  }

  Link issue(Use use, UUID owner, @Nullable UUID maker, UUID documentId, String filename) {
    var grant = new Grant(owner, maker, documentId, filename, clock.instant().plus(use.lifetime));
    byte[] sealed = masterKey.seal(json.writeValueAsBytes(grant), use.path);
    String token = Base64.getUrlEncoder().withoutPadding().encodeToString(sealed);
    return new Link(
        IdKind.DOCUMENT.format(documentId), address.url(use.path + token), grant.expiresAt());
  }

  Grant redeem(Use use, String token) {
    return decode(token)
        .flatMap(sealed -> masterKey.tryOpen(sealed, use.path))
        .map(opened -> json.readValue(opened, Grant.class))
        .filter(grant -> clock.instant().isBefore(grant.expiresAt()))
        .orElseThrow(() ->
            new ApiException(
                ErrorCode.UNAUTHENTICATED,
                "This link is incomplete, or older than its %d minutes. Ask for a new one."
                    .formatted(use.lifetime.toMinutes())));
  }

  private static Optional<byte[]> decode(String token) {
    try {
      return Optional.of(Base64.getUrlDecoder().decode(token));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }
}
