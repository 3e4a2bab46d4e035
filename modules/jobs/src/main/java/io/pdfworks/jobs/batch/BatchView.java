package io.pdfworks.jobs.batch;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Lowercase;
import io.pdfworks.platform.PublicId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A batch, as the API shows it. */
@Schema(name = "Batch")
public record BatchView(
    @PublicId(IdKind.BATCH) UUID id,
    String tool,
    State state,
    int total,
    Counts counts,
    @Schema(description = "The share of its items that have ended, from 0 to 100.") int progress,
    String correlationId,
    Instant createdAt,
    @Nullable Instant finishedAt,
    @Schema(description = "When its files go, once it has ended.") @Nullable Instant expiresAt) {
  /** It is completed when every item has ended, however many have failed. */
  @Schema(name = "BatchState")
  public enum State implements Lowercase {
    RUNNING,
    COMPLETED,
    CANCELED
  }

  @Schema(name = "BatchCounts")
  public record Counts(int queued, int running, int succeeded, int failed, int canceled) {
    int live() {
      return queued + running;
    }

    int total() {
      return live() + succeeded + failed + canceled;
    }

    int percent() {
      return 100 * (total() - live()) / total();
    }
  }
}
