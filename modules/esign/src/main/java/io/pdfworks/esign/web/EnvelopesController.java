package io.pdfworks.esign.web;

import io.pdfworks.documents.Contents;
import io.pdfworks.esign.model.Status;
import io.pdfworks.esign.sending.Drafting;
import io.pdfworks.esign.sending.EnvelopeRequest;
import io.pdfworks.esign.sending.EnvelopeView;
import io.pdfworks.esign.sending.Envelopes;
import io.pdfworks.esign.sending.FieldRequest;
import io.pdfworks.esign.sending.PartyRequest;
import io.pdfworks.esign.trail.Trail;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.Receipts;
import io.pdfworks.platform.RequestId;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@RestController
@RequestMapping({"/v1/envelopes", "/internal/envelopes"})
@Tag(name = "Envelopes")
class EnvelopesController {
  record Correction(@Nullable String name, @Nullable String email) {}

  record Voiding(@Nullable String reason) {}

  private final Drafting drafting;
  private final Envelopes envelopes;
  private final Contents contents;
  private final JsonMapper json;
  private final Receipts receipts;

  EnvelopesController(
      Drafting drafting,
      Envelopes envelopes,
      Contents contents,
      JsonMapper json,
      Receipts receipts) {
    this.receipts = receipts;
    this.drafting = drafting;
    this.envelopes = envelopes;
    this.contents = contents;
    this.json = json;
  }

  @Operation(summary = "Make a draft of a signature request")
  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  EnvelopeView createEnvelope(
      @AuthenticationPrincipal Caller caller,
      @RequestBody EnvelopeRequest body,
      HttpServletRequest request) {
    return drafting.create(caller, body, RequestId.of(request));
  }

  @Operation(summary = "List envelopes, newest first")
  @GetMapping
  Page<EnvelopeView> listEnvelopes(
      @AuthenticationPrincipal Caller caller,
      @RequestParam(required = false) @Nullable List<String> status,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    List<Status> all = List.of(Status.values());
    return envelopes.list(
        caller,
        status == null || status.isEmpty()
            ? all
            : status.stream().map(one -> Fields.oneOf(one, "status", all)).toList(),
        cursor,
        Page.requireLimit(limit));
  }

  @Operation(summary = "Describe an envelope")
  @GetMapping("/{id}")
  EnvelopeView getEnvelope(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return envelopes.get(caller, IdKind.ENVELOPE.require(id));
  }

  @Operation(
      summary = "Change a draft",
      description = "A list that is given replaces the former one.")
  @PatchMapping("/{id}")
  EnvelopeView updateEnvelope(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody EnvelopeRequest body) {
    return envelopes.revise(caller, IdKind.ENVELOPE.require(id), body);
  }

  @Operation(
      summary = "Delete a draft, or shred an ended envelope's files now",
      description = "The audit trail stays.")
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteEnvelope(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    envelopes.delete(caller, IdKind.ENVELOPE.require(id));
  }

  @Operation(summary = "Add a recipient to a draft", description = "A list of them will do too.")
  @PostMapping("/{id}/recipients")
  EnvelopeView addRecipients(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody @Schema(implementation = PartyRequest.class) JsonNode body) {
    return receipts.answering(
        200,
        () ->
            envelopes.addRecipients(
                caller,
                IdKind.ENVELOPE.require(id),
                itemsOf(body, "recipients", PartyRequest.class)));
  }

  @Operation(
      summary = "Correct a recipient of a sent envelope",
      description = "Their links die, and they start afresh.")
  @PatchMapping("/{id}/recipients/{recipient}")
  EnvelopeView correctRecipient(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @PathVariable String recipient,
      @RequestBody Correction body) {
    return envelopes.correct(
        caller,
        IdKind.ENVELOPE.require(id),
        IdKind.RECIPIENT.require(recipient),
        body.name(),
        body.email());
  }

  @Operation(summary = "Add a field to a draft", description = "A list of them will do too.")
  @PostMapping("/{id}/fields")
  EnvelopeView addFields(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody @Schema(implementation = FieldRequest.class) JsonNode body) {
    return receipts.answering(
        200,
        () ->
            envelopes.addFields(
                caller, IdKind.ENVELOPE.require(id), itemsOf(body, "fields", FieldRequest.class)));
  }

  @Operation(summary = "Send a draft")
  @PostMapping("/{id}/send")
  EnvelopeView sendEnvelope(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return receipts.answering(200, () -> envelopes.send(caller, IdKind.ENVELOPE.require(id)));
  }

  @Operation(summary = "Remind those whose turn it is")
  @PostMapping("/{id}/remind")
  EnvelopeView remindRecipients(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return receipts.answering(200, () -> envelopes.remind(caller, IdKind.ENVELOPE.require(id)));
  }

  @Operation(summary = "Void an envelope")
  @PostMapping("/{id}/void")
  EnvelopeView voidEnvelope(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody(required = false) @Nullable Voiding body) {
    return envelopes.cancel(
        caller, IdKind.ENVELOPE.require(id), body == null ? null : body.reason());
  }

  @Operation(summary = "Get the audit trail")
  @GetMapping("/{id}/audit")
  Trail.Events getAuditTrail(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return envelopes.trailOf(caller, IdKind.ENVELOPE.require(id));
  }

  @Operation(summary = "Download the sealed PDF")
  @GetMapping("/{id}/download")
  void downloadSealedFile(
      @AuthenticationPrincipal Caller caller, @PathVariable String id, HttpServletResponse response)
      throws IOException {
    contents.send(
        caller.ownerId(), envelopes.fileOf(caller, IdKind.ENVELOPE.require(id), true), response);
  }

  @Operation(summary = "Download the PDF that recipients see")
  @GetMapping("/{id}/document")
  void downloadPresentedFile(
      @AuthenticationPrincipal Caller caller, @PathVariable String id, HttpServletResponse response)
      throws IOException {
    contents.send(
        caller.ownerId(), envelopes.fileOf(caller, IdKind.ENVELOPE.require(id), false), response);
  }

  /** Takes one item, a list of them, or such a list under its name. */
  private <T> List<T> itemsOf(JsonNode body, String name, Class<T> type) {
    JsonNode items = body.size() == 1 && body.has(name) ? body.get(name) : body;
    return (items.isArray() ? items.valueStream() : Stream.of(items))
        .map(item -> json.treeToValue(item, type))
        .toList();
  }
}
