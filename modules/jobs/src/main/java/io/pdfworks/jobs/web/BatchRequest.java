package io.pdfworks.jobs.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.pdfworks.jobs.JobOrder;
import io.pdfworks.jobs.Lane;
import io.pdfworks.jobs.batch.BatchOrder;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The body of {@code POST /v1/batches}. */
record BatchRequest(
    @Schema(requiredMode = Schema.RequiredMode.REQUIRED, example = "compress")
        @Nullable String tool,
    @Schema(description = "An item for each, up to 1,000. Give this or items.")
        @Nullable List<String> documentIds,
    @Schema(description = "For a tool that takes several files at once.")
        @Nullable List<Inputs> items,
    @Schema(
            implementation = Object.class,
            description = "As for a job. With documentIds, passwords has one for each.")
        @Nullable JsonNode options,
    @Schema(format = "date-time") @Nullable String deterministicTimestamp) {
  @Schema(name = "BatchItemInput")
  record Inputs(List<String> documentIds, @Nullable List<String> passwords) {}

  BatchOrder order(String requestId) {
    if ((documentIds == null) == (items == null)) {
      throw ApiException.invalid(
          "documentIds", "Give either documentIds or items, with ids from POST /v1/documents.");
    }
    JsonNode passwords = options instanceof ObjectNode given ? given.remove("passwords") : null;
    List<Inputs> all = items != null ? items : eachAlone(requireNonNull(documentIds), passwords);
    if (items != null && passwords != null) {
      throw new ApiException(
          ErrorCode.INVALID_OPTION, "passwords", "With items, each item has its own passwords.");
    }
    if (all.isEmpty()) {
      throw ApiException.invalid("documentIds", "A batch needs at least one document.");
    }
    if (all.size() > BatchOrder.MOST_ITEMS) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED, "documentIds", "A batch has 1,000 items at most. Split it.");
    }
    JobOrder each =
        new JobRequest(tool, null, null, options, deterministicTimestamp, null, null)
            .order(Lane.STANDARD, requestId);
    return new BatchOrder(each, all.stream().map(BatchRequest::itemOf).toList());
  }

  private static List<Inputs> eachAlone(List<String> ids, @Nullable JsonNode passwords) {
    if (passwords != null
        && (!passwords.isArray()
            || passwords.size() != ids.size()
            || !passwords.valueStream().allMatch(JsonNode::isString))) {
      throw new ApiException(
          ErrorCode.INVALID_OPTION,
          "passwords",
          "passwords must be a list with one text for each document.");
    }
    return IntStream.range(0, ids.size())
        .mapToObj(at ->
            new Inputs(
                List.of(String.valueOf(ids.get(at))),
                passwords == null ? null : List.of(passwords.path(at).asString())))
        .toList();
  }

  private static BatchOrder.Item itemOf(Inputs given) {
    List<String> ids =
        Fields.required(Fields.required(given, "items").documentIds(), "items.documentIds");
    List<String> passwords =
        requireNonNullElse(given.passwords(), List.<String>of()).stream()
            .map(one -> requireNonNullElse(one, ""))
            .toList();
    if (!passwords.isEmpty() && passwords.size() != ids.size()) {
      throw ApiException.invalid(
          "items", "An item’s passwords must have one for each of its documents.");
    }
    return new BatchOrder.Item(
        ids.stream().map(id -> IdKind.DOCUMENT.require(String.valueOf(id))).toList(), passwords);
  }

  /** Leaves out the options, which hold passwords. */
  @Override
  public String toString() {
    return "BatchRequest[hidden]";
  }
}
