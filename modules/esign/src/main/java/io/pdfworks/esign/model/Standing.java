package io.pdfworks.esign.model;

import io.pdfworks.platform.Lowercase;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.EnumeratedValue;

/** How far a recipient has come. */
@Schema(name = "RecipientStatus")
public enum Standing implements Lowercase {
  PENDING,
  NOTIFIED,
  BOUNCED,
  VIEWED,
  CONSENTED,
  IN_PROGRESS,
  SIGNED,
  DECLINED,
  DELEGATED;

  @EnumeratedValue final String stored = wireName();
}
