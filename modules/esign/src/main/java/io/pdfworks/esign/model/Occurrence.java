package io.pdfworks.esign.model;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A change to an envelope that has yet to go into its trail.
 *
 * @param recipient whom it is about
 * @param link for a mail that goes with it; never part of the trail
 */
public record Occurrence(
    Deed type, @Nullable Recipient recipient, Map<String, Object> data, @Nullable String link) {
  public enum Deed {
    ENVELOPE_CREATED,
    ENVELOPE_SENT,
    SIGNER_NOTIFIED,
    SIGNER_REMINDED,
    SIGNER_BOUNCED,
    SIGNER_CORRECTED,
    SIGNER_VERIFIED,
    SIGNER_VIEWED,
    SIGNER_CONSENTED,
    SIGNER_PAPER_REQUESTED,
    FIELD_COMPLETED,
    SIGNER_SIGNED,
    SIGNER_DELEGATED,
    SIGNER_DECLINED,
    ENVELOPE_DECLINED,
    ENVELOPE_VOIDED,
    ENVELOPE_EXPIRED,
    ENVELOPE_COMPLETED;

    /** Such as {@code signer.signed}. */
    public String wireName() {
      return name().toLowerCase(Locale.ROOT).replaceFirst("_", ".");
    }
  }

  @Override
  public String toString() {
    return type.wireName();
  }
}
