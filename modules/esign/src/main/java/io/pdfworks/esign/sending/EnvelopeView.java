package io.pdfworks.esign.sending;

import io.pdfworks.engine.Warning;
import io.pdfworks.esign.model.Obstacle;
import io.pdfworks.esign.model.Role;
import io.pdfworks.esign.model.Routing;
import io.pdfworks.esign.model.Standing;
import io.pdfworks.esign.model.Status;
import io.pdfworks.esign.model.Terms;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An envelope, as its sender sees it. */
@Schema(name = "Envelope")
public record EnvelopeView(
    @PublicId(IdKind.ENVELOPE) UUID id,
    Status status,
    String title,
    String message,
    Routing routing,
    boolean allowDelegation,
    boolean isTest,
    Terms.Sender sender,
    List<PartView> documents,
    @Schema(description = "Of the one PDF that recipients see.") String documentSha256,
    @Nullable String sealedDocumentId,
    List<RecipientView> recipients,
    @Schema(description = "Empty in a list.") List<FieldView> fields,
    @Schema(description = "What keeps a draft from being sent. Empty in a list.")
        List<Obstacle> obstacles,
    List<Warning> warnings,
    Instant createdAt,
    @Nullable Instant sentAt,
    @Nullable Instant expiresAt,
    @Nullable Instant endedAt,
    @Schema(description = "When its files are shredded, or were. Its trail stays.")
        @Nullable Instant filesExpireAt) {
  @Schema(name = "Recipient")
  public record RecipientView(
      @PublicId(IdKind.RECIPIENT) UUID id,
      String name,
      String email,
      Role role,
      int routingOrder,
      Standing status,
      @Nullable Instant finishedAt,
      @Schema(description = "Only in a test key's envelope, which mails nobody.")
          @Nullable String signUrl) {}

  @Override
  public String toString() {
    return IdKind.ENVELOPE.format(id);
  }
}
