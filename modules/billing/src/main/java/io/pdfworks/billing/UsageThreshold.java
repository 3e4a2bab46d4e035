package io.pdfworks.billing;

import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The data of {@code usage.threshold}. */
public record UsageThreshold(
    int percent,
    @Schema(description = "The key whose spend cap it is of, or null for the plan's tasks.")
        @Nullable String keyId,
    Instant periodStart,
    Instant periodEnd) {}
