package io.pdfworks.jobs.batch;

import io.pdfworks.engine.Warning;
import io.pdfworks.jobs.JobView;
import io.pdfworks.platform.ApiError;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One item of a batch. */
@Schema(name = "BatchItem")
public record ItemView(
    @Schema(description = "Its place in the request, from 1.") int position,
    List<String> documentIds,
    @Schema(allowableValues = {"queued", "running", "succeeded", "failed", "canceled"})
        String state,
    int progress,
    @Nullable String outputDocumentId,
    List<JobView.Artifact> artifacts,
    List<Warning> warnings,
    @Nullable ApiError error,
    @Schema(description = "Its Bates numbers.") @Nullable Integer firstNumber,
    @Nullable Integer lastNumber) {
  /** What is kept of an item's job. Its members' names are a stored format. */
  record Outcome(
      List<JobView.Artifact> artifacts, List<Warning> warnings, @Nullable ApiError error) {
    static final Outcome NONE = new Outcome(List.of(), List.of(), null);
  }
}
