package io.pdfworks.esign.sending;

import io.pdfworks.esign.model.Routing;
import io.pdfworks.platform.ApiException;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The body that makes a draft, and without the first four the one that changes it. */
@Schema(name = "EnvelopeInput")
public record EnvelopeRequest(
    @Schema(
            description =
                "PDFs, Office files or pictures, in order. With a template, they take the place of its own.")
        @Nullable List<String> documentIds,
    @Schema(description = "Recipients play its roles in their order.") @Nullable String templateId,
    @Schema(description = "Opens the documents that are locked.") @Nullable String password,
    @Schema(
            description =
                "Whether empty form fields become the first recipient's. Left out, they do if there are no other fields.")
        @Nullable Boolean detectFields,
    @Nullable String title,
    @Nullable String message,
    @Schema(implementation = Routing.class) @Nullable String routing,
    @Nullable Boolean allowDelegation,
    @Schema(format = "date-time", description = "Left out, 14 days after sending. 30 at most.")
        @Nullable String expiresAt,
    @Nullable List<PartyRequest> recipients,
    @Nullable List<FieldRequest> fields)
    implements TermsRequest {
  @Nullable Instant expiry() {
    try {
      return expiresAt == null ? null : Instant.parse(expiresAt).truncatedTo(ChronoUnit.MILLIS);
    } catch (DateTimeParseException _) {
      throw ApiException.invalid(
          "expiresAt", "expiresAt must be a time such as 2027-01-31T17:00:00Z.");
    }
  }

  @Override
  public String toString() {
    return "EnvelopeRequest[hidden]";
  }
}
