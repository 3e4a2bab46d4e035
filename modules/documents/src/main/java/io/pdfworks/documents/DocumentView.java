package io.pdfworks.documents;

import io.pdfworks.accounts.AuditLog;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A document, as the API shows it. */
@Schema(name = "Document")
public record DocumentView(
    String id,
    String filename,
    @Schema(description = "Judged by the content.") String mimeType,
    long sizeBytes,
    String sha256,
    @Schema(description = "Known for a PDF that a job made.") @Nullable Integer pageCount,
    @Schema(description = "The job that made it.") @Nullable String jobId,
    Instant createdAt,
    @Schema(description = "When it is shredded, unless it is in use.") Instant expiresAt,
    @Schema(description = "Whether a live job, an envelope or a template keeps it.")
        boolean isInUse) {

  /** For the audit log. */
  public AuditLog.File describe() {
    return new AuditLog.File(id, filename);
  }

  @Override
  public String toString() {
    return id;
  }
}
