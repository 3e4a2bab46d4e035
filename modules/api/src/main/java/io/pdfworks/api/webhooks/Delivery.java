package io.pdfworks.api.webhooks;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One attempt to bring one event to one endpoint. */
@Schema(name = "WebhookDelivery")
record Delivery(
    @PublicId(IdKind.DELIVERY) UUID id,
    @PublicId(IdKind.EVENT) UUID eventId,
    String eventType,
    int attempt,
    @Schema(
            allowableValues = {"pending", "delivered", "failed", "exhausted"},
            description = "A failed one is followed by another, and an exhausted one is not.")
        String status,
    Instant dueAt,
    @Nullable Instant attemptedAt,
    @Nullable Integer responseStatus,
    @Nullable String responseExcerpt,
    @Schema(description = "Why there was no answer.") @Nullable String error,
    @Schema(description = "The JSON that is sent.") String body) {}
