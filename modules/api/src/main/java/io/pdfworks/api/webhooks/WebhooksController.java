package io.pdfworks.api.webhooks;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Owners;
import io.pdfworks.api.Overlap;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import io.pdfworks.platform.Receipts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.net.URI;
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

@RestController
@RequestMapping({"/v1/webhook-endpoints", "/internal/webhook-endpoints"})
@Tag(name = "Webhooks")
class WebhooksController {
  private final Endpoints endpoints;
  private final Deliveries deliveries;
  private final Receipts receipts;
  private final Owners owners;
  private final AuditLog audit;

  WebhooksController(
      Endpoints endpoints,
      Deliveries deliveries,
      Receipts receipts,
      Owners owners,
      AuditLog audit) {
    this.endpoints = endpoints;
    this.deliveries = deliveries;
    this.receipts = receipts;
    this.owners = owners;
    this.audit = audit;
  }

  @Operation(summary = "Register an endpoint", description = "Its secret is in this answer only.")
  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  Endpoint createEndpoint(
      @AuthenticationPrincipal Caller caller, @RequestBody EndpointRequest body) {
    owners.get(caller.user()).requireVerified();
    return receipts.answering(
        201, () -> audited(caller, "webhook.created", endpoints.create(caller, body)));
  }

  @Operation(summary = "List endpoints, newest first")
  @GetMapping
  Page<Endpoint> listEndpoints(
      @AuthenticationPrincipal Caller caller,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    return endpoints.list(caller, cursor, Page.requireLimit(limit));
  }

  @Operation(summary = "Describe an endpoint")
  @GetMapping("/{id}")
  Endpoint getEndpoint(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return endpoints.get(caller, IdKind.ENDPOINT.require(id));
  }

  @Operation(
      summary = "Change an endpoint",
      description = "One that is disabled becomes active, even with an empty body.")
  @PatchMapping("/{id}")
  Endpoint updateEndpoint(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody EndpointRequest body) {
    return audited(
        caller, "webhook.changed", endpoints.update(caller, IdKind.ENDPOINT.require(id), body));
  }

  @Operation(summary = "Delete an endpoint, with its log")
  @DeleteMapping("/{id}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void deleteEndpoint(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    endpoints.delete(caller, audited(caller, "webhook.deleted", getEndpoint(caller, id)).id());
  }

  @Operation(
      summary = "Give an endpoint a new secret",
      description = "Both sign until the overlap ends.")
  @PostMapping("/{id}/rotate-secret")
  Endpoint rotateSecret(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestBody(required = false) @Nullable Overlap body) {
    return receipts.answering(
        200,
        () ->
            audited(
                caller,
                "webhook.rotated",
                endpoints.rotate(caller, IdKind.ENDPOINT.require(id), Overlap.of(body))));
  }

  @Operation(summary = "Send the event endpoint.test")
  @PostMapping("/{id}/test")
  @ResponseStatus(HttpStatus.ACCEPTED)
  Delivery sendTestEvent(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
    return receipts.answering(202, () -> deliveries.test(getEndpoint(caller, id)));
  }

  @Operation(summary = "List the attempts of the last 30 days, newest first")
  @GetMapping("/{id}/deliveries")
  Page<Delivery> listDeliveries(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @RequestParam(defaultValue = "20") int limit,
      @RequestParam(required = false) @Nullable String cursor) {
    return deliveries.list(getEndpoint(caller, id), cursor, Page.requireLimit(limit));
  }

  @Operation(summary = "Send a delivery's event again")
  @PostMapping("/{id}/deliveries/{delivery}/replay")
  @ResponseStatus(HttpStatus.ACCEPTED)
  Delivery replayDelivery(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String id,
      @PathVariable String delivery) {
    return receipts.answering(
        202, () -> deliveries.replay(getEndpoint(caller, id), IdKind.DELIVERY.require(delivery)));
  }

  /** By its host alone, since a path may be a secret. */
  private Endpoint audited(Caller caller, String action, Endpoint endpoint) {
    audit.record(caller, action, URI.create(endpoint.url()).getHost() + " (" + endpoint + ")");
    return endpoint;
  }
}
