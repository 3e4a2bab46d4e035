package io.pdfworks.jobs.web;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.jobs.batch.BatchEvent;
import io.pdfworks.jobs.batch.BatchOrder;
import io.pdfworks.jobs.batch.BatchView;
import io.pdfworks.jobs.batch.Batches;
import io.pdfworks.jobs.batch.ItemView;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.OptionsLimit;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.Receipts;
import io.pdfworks.platform.RequestId;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping({"/v1/batches", "/internal/batches"})
@Tag(name = "Batches")
class BatchesController {
  private final Batches batches;
  private final BatchArchives archives;
  private final EventStreams streams;
  private final Receipts receipts;
  private final AuditLog audit;

  BatchesController(
      Batches batches,
      BatchArchives archives,
      EventStreams streams,
      Receipts receipts,
      AuditLog audit) {
    this.batches = batches;
    this.archives = archives;
    this.streams = streams;
    this.receipts = receipts;
    this.audit = audit;
  }

  @Operation(summary = "Run a tool on each of many documents")
  @PostMapping
  @ResponseStatus(HttpStatus.ACCEPTED)
  BatchView createBatch(
      @AuthenticationPrincipal Caller caller,
      @RequestBody @OptionsLimit.OfAnyTool BatchRequest body,
      HttpServletRequest request) {
    BatchOrder order = body.order(RequestId.of(request));
    return receipts.answering(202, () -> batches.submit(caller, order));
  }

  @Operation(summary = "List batches, newest first")
  @GetMapping
  Page<BatchView> listBatches(
      @AuthenticationPrincipal Caller caller,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    return batches.list(caller.ownerId(), cursor, Page.requireLimit(limit));
  }

  @Operation(summary = "Describe a batch")
  @GetMapping("/{id}")
  BatchView getBatch(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return batches.get(caller.ownerId(), IdKind.BATCH.require(id));
  }

  @Operation(summary = "List a batch's items, in their order")
  @GetMapping("/{id}/items")
  Page<ItemView> listBatchItems(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestParam(defaultValue = "100") int limit,
      @RequestParam(defaultValue = "0") @Schema(type = "string") int cursor) {
    return batches.items(
        caller.ownerId(), IdKind.BATCH.require(id), cursor, Page.requireLimit(limit));
  }

  @Operation(
      summary = "Follow a batch",
      description = "Every event from the first, or from Last-Event-ID, until it has ended.")
  @ApiResponse(
      responseCode = "200",
      description = "Server-sent events.",
      content =
          @Content(
              mediaType = MediaType.TEXT_EVENT_STREAM_VALUE,
              schema = @Schema(implementation = BatchEvent.class)))
  @GetMapping("/{id}/events")
  void followBatch(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestHeader(name = "Last-Event-ID", defaultValue = "0") int lastSeen,
      HttpServletResponse response)
      throws IOException {
    UUID batch = getBatch(caller, id).id();
    streams.send(
        batch,
        lastSeen,
        () -> batches.hasEnded(caller.ownerId(), batch),
        seen ->
            batches.eventsAfter(batch, seen).stream()
                .map(event -> new EventStreams.Event(event.sequence(), event.type(), event))
                .toList(),
        response);
  }

  @Operation(summary = "Download the results of a batch that has ended, as a zip")
  @GetMapping("/{id}/archive")
  void downloadArchive(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestParam(defaultValue = "false") boolean includeArtifacts,
      HttpServletResponse response)
      throws IOException {
    BatchView batch = getBatch(caller, id);
    if (batch.state() == BatchView.State.RUNNING) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "The batch is still running. Wait for it, or cancel it.");
    }
    audit.record(caller, "batch.downloaded", id);
    archives.send(caller.ownerId(), batch, includeArtifacts, response);
  }

  @Operation(summary = "Cancel the items that have not ended")
  @PostMapping("/{id}/cancel")
  BatchView cancelBatch(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return batches.cancel(caller.ownerId(), IdKind.BATCH.require(id));
  }

  @Operation(summary = "Run the failed and canceled items again")
  @PostMapping("/{id}/retry")
  BatchView retryBatch(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return receipts.answering(200, () -> batches.retry(caller, IdKind.BATCH.require(id)));
  }

  @Operation(
      summary = "Delete a batch",
      description =
          "Cancels it if it runs. Shreds its results, and the inputs that nothing else uses.")
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteBatch(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    batches.delete(caller.ownerId(), IdKind.BATCH.require(id));
    audit.record(caller, "batch.deleted", id);
  }
}
