package io.pdfworks.esign.model;

import io.pdfworks.platform.Lowercase;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.persistence.EnumeratedValue;

@Schema(name = "RecipientRole")
public enum Role implements Lowercase {
  SIGNER,
  /** Takes a turn like a signer, but needs no field. */
  APPROVER,
  /** Gets the sealed file, and does nothing. */
  CC;

  @EnumeratedValue final String stored = wireName();
}
