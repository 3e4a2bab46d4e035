package io.pdfworks.jobs.batch;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One line of a batch's journal. */
public record BatchEvent(
    int sequence,
    @Schema(
            allowableValues = {
              "item.succeeded",
              "item.failed",
              "item.canceled",
              "retried",
              "completed",
              "canceled"
            })
        String type,
    @Schema(description = "Of the item.") @Nullable Integer position,
    int progress) {}
