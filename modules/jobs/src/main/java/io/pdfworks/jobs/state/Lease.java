package io.pdfworks.jobs.state;

import io.pdfworks.platform.IdKind;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A worker's right to one try at a job, with all that the try needs. */
public record Lease(
    UUID id,
    UUID jobId,
    UUID owner,
    String tool,
    String options,
    List<UUID> inputs,
    Instant timestamp,
    String requestId,
    @Nullable String traceParent) {

  /** Leaves out the options, which hold passwords. */
  @Override
  public String toString() {
    return IdKind.JOB.format(jobId);
  }
}
