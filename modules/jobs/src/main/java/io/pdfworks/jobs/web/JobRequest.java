package io.pdfworks.jobs.web;

import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.Lane;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.IdKind;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The body of {@code POST /v1/jobs}. */
record JobRequest(
    @Schema(requiredMode = Schema.RequiredMode.REQUIRED, example = "merge") @Nullable String tool,
    @Schema(description = "The one input. Give this or documentIds.") @Nullable String documentId,
    @Schema(description = "The inputs, in order.") @Nullable List<@Nullable String> documentIds,
    @Schema(implementation = Object.class, description = "As GET /v1/tools declares them.")
        @Nullable JsonNode options,
    @Schema(format = "date-time") @Nullable String deterministicTimestamp,
    @Schema(description = "Gets job.progress and the job's end, as a webhook does.")
        @Nullable String callbackUrl,
    @Schema(description = "Signs those. Left out, one is made and is in the answer.")
        @Nullable String callbackSecret) {

  JobOrder order(Lane lane, String requestId) {
    if (tool == null) {
      throw ApiException.invalid(
          "tool", "The request names no tool. Give one of those in GET /v1/tools.");
    }
    String optionsJson = options == null || options.isNull() ? "" : options.toString();
    return new JobOrder(
        tool, optionsJson, Timestamps.parse(deterministicTimestamp), lane, requestId);
  }

  List<UUID> inputs() {
    if (documentId != null && documentIds == null) {
      return List.of(IdKind.DOCUMENT.require(documentId));
    }
    if (documentId == null && documentIds != null) {
      return documentIds.stream().map(id -> IdKind.DOCUMENT.require(String.valueOf(id))).toList();
    }
    throw ApiException.invalid(
        "documentIds", "Give either documentId or documentIds, with ids from POST /v1/documents.");
  }

  /** Leaves out the options, which hold passwords. */
  @Override
  public String toString() {
    return "JobRequest[hidden]";
  }
}
