package io.pdfworks.jobs;

import io.pdfworks.engine.Warning;
import io.pdfworks.platform.ApiError;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A job, as the API shows it. */
@Schema(name = "Job")
public record JobView(
    String id,
    String tool,
    JobState state,
    @Schema(minimum = "0", maximum = "100") int progress,
    @Nullable String stage,
    @Nullable String outputDocumentId,
    List<Artifact> artifacts,
    List<Warning> warnings,
    @Nullable ApiError error,
    @Schema(description = "The id of the request that made the job.") String correlationId,
    @Schema(description = "The user who submitted it, or who made its key.")
        @Nullable String createdBy,
    Instant createdAt,
    @Nullable Instant startedAt,
    @Nullable Instant finishedAt,
    @Schema(description = "When a live job runs out of time, or an ended job's files go.")
        Instant expiresAt) {

  /** A by-product of a job, such as a report. It is a document, and goes when the output does. */
  public record Artifact(String kind, @Nullable String documentId) {}

  @Override
  public String toString() {
    return id;
  }
}
