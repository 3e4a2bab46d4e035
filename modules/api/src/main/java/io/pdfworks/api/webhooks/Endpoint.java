package io.pdfworks.api.webhooks;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Lowercase;
import io.pdfworks.platform.PublicId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An endpoint, as the API shows it. */
@Schema(name = "WebhookEndpoint")
record Endpoint(
    @PublicId(IdKind.ENDPOINT) UUID id,
    String url,
    String description,
    @Schema(description = "Empty for all.") List<String> events,
    @Schema(description = "Whether it hears of what test keys do, in place of all else.")
        boolean isTest,
    Status status,
    int consecutiveFailures,
    @Schema(description = "Until when the secret from before a rotation signs too.")
        @Nullable Instant formerSecretExpiresAt,
    Instant createdAt,
    @Schema(description = "Only in the answer that makes or rotates it.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String secret) {
  @Schema(name = "WebhookEndpointStatus")
  enum Status implements Lowercase {
    ACTIVE,
    FAILING,
    DISABLED
  }

  Endpoint telling(String newSecret) {
    return new Endpoint(
        id,
        url,
        description,
        events,
        isTest,
        status,
        consecutiveFailures,
        formerSecretExpiresAt,
        createdAt,
        newSecret);
  }

  @Override
  public String toString() {
    return IdKind.ENDPOINT.format(id);
  }
}
