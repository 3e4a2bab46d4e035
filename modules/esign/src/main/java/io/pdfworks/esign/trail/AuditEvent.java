package io.pdfworks.esign.trail;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;

/** Its members are what is hashed, so none may ever be added, renamed or spelt otherwise. */
public record AuditEvent(
    int sequence,
    String type,
    @Schema(format = "date-time") String occurredAt,
    Actor actor,
    String documentSha256,
    Map<String, Object> data,
    String previousHash,
    @Schema(description = "SHA-256 of the event without hash, in RFC 8785 form.") String hash) {
  @Override
  public String toString() {
    return type;
  }
}
