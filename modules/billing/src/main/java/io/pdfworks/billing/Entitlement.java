package io.pdfworks.billing;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an owner may do now, and how much of that they have done.
 *
 * @param tasksUsed in this period, with those that have yet to end
 * @param refusal why no server task can start, if none can
 */
@Schema(name = "Usage")
public record Entitlement(
    Plan plan,
    Instant periodStart,
    Instant periodEnd,
    int tasksUsed,
    int ocrPages,
    long overageMills,
    @Schema(description = "Sent in this month, or in this period of a subscription.")
        int envelopesUsed,
    @Nullable Refusal refusal) {
  public record Refusal(String code, String message) {
    static Refusal of(ErrorCode code, String message) {
      return new Refusal(code.wireName(), message);
    }

    ApiException raised() {
      return new ApiException(ErrorCode.valueOf(code.toUpperCase(Locale.ROOT)), message);
    }
  }

  /** What one more task would cost, after so many others. */
  int millsAfter(int others) {
    return plan.tasks() != null && tasksUsed + others >= plan.tasks()
        ? Objects.requireNonNullElse(plan.overageMills(), 0)
        : 0;
  }
}
