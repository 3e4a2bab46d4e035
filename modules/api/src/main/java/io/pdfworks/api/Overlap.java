package io.pdfworks.api;

import io.pdfworks.platform.ApiException;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The body that rotates a secret. */
@Schema(name = "Rotation")
public record Overlap(
    @Schema(
            description =
                "How long the former secret goes on working: up to 7 days, and one day if left out.")
        @Nullable Integer overlapSeconds) {
  private static final Duration USUAL = Duration.ofDays(1);
  private static final Duration LONGEST = Duration.ofDays(7);

  public static Duration of(@Nullable Overlap body) {
    Duration overlap =
        body == null || body.overlapSeconds == null
            ? USUAL
            : Duration.ofSeconds(body.overlapSeconds);
    if (overlap.isNegative() || overlap.compareTo(LONGEST) > 0) {
      throw ApiException.invalid(
          "overlapSeconds", "overlapSeconds must be from 0 to " + LONGEST.toSeconds() + ".");
    }
    return overlap;
  }
}
