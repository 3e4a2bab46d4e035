package io.pdfworks.jobs;

import com.fasterxml.jackson.annotation.JsonInclude;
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
        Instant expiresAt,
    @Schema(description = "The batch that it is an item of.") @Nullable String batchId,
    @Schema(description = "Only in the answer that made it, where a callbackUrl came without one.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String callbackSecret) {

  /** A by-product of a job, such as a report. It is a document, and goes when the output does. */
  public record Artifact(String kind, @Nullable String documentId) {}

  /** For a webhook. Messages may name files, so only their codes go. */
  public JobView withoutWords() {
    return with(
        warnings.stream().map(warning -> new Warning(warning.code(), "")).distinct().toList(),
        error == null ? null : error.withoutWords(),
        null);
  }

  JobView telling(@Nullable String secret) {
    return with(warnings, error, secret);
  }

  private JobView with(
      List<Warning> newWarnings, @Nullable ApiError newError, @Nullable String secret) {
    return new JobView(
        id,
        tool,
        state,
        progress,
        stage,
        outputDocumentId,
        artifacts,
        newWarnings,
        newError,
        correlationId,
        createdBy,
        createdAt,
        startedAt,
        finishedAt,
        expiresAt,
        batchId,
        secret);
  }

  @Override
  public String toString() {
    return id;
  }
}
