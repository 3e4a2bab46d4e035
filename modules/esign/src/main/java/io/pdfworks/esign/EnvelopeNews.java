package io.pdfworks.esign;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The data of an envelope's webhooks.
 *
 * @param recipientId whom a {@code signer.} event is about
 */
public record EnvelopeNews(
    @PublicId(IdKind.ENVELOPE) UUID id,
    String status,
    @Nullable String recipientId,
    @Nullable String recipientEmail,
    @Nullable String sealedDocumentId) {}
