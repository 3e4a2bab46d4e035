package io.pdfworks.esign.model;

import io.pdfworks.platform.Lowercase;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.EnumeratedValue;

@Schema(name = "EnvelopeStatus")
public enum Status implements Lowercase {
  DRAFT,
  SENT,
  IN_PROGRESS,
  COMPLETED,
  DECLINED,
  VOIDED,
  EXPIRED;

  @EnumeratedValue final String stored = wireName();

  public boolean isOut() {
    return this == SENT || this == IN_PROGRESS;
  }

  /** Completes "This request …". */
  String story() {
    return switch (this) {
      case DRAFT -> "has not been sent";
      case SENT, IN_PROGRESS -> "has been sent";
      case COMPLETED -> "is complete, and the sealed file has been mailed to everyone";
      case DECLINED -> "was declined";
      case VOIDED -> "was voided by its sender";
      case EXPIRED -> "has expired";
    };
  }
}
