package io.pdfworks.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a caller asks for, apart from the files.
 *
 * @param options a JSON object, or blank for none
 * @param deterministicTimestamp the date for the output, in place of the job's own
 * @param correlationId the request that brought the order
 */
public record JobOrder(
    String tool,
    String options,
    @Nullable Instant deterministicTimestamp,
    Lane lane,
    String correlationId) {

  /** Leaves out the options, which hold passwords. */
  @Override
  public String toString() {
    return "JobOrder[" + correlationId + "]";
  }
}
