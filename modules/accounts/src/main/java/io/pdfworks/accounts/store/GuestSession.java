package io.pdfworks.accounts.store;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Row;
import io.pdfworks.platform.Secrets;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** The secret in a guest's cookie, stored as its hash. */
@Entity
@Table(name = "guest_sessions")
public class GuestSession extends Row {
  private UUID userId;
  @Column private String tokenHash;
  @Column private Instant expiresAt;

  @SuppressWarnings("NullAway.Init")
  protected GuestSession() {}

  public GuestSession(UUID userId, String token, Instant expiresAt, Instant now) {
    super(IdKind.newUuid(), now);
    this.userId = userId;
    this.tokenHash = Secrets.hash(token);
    this.expiresAt = expiresAt;
  }

  public UUID userId() {
    return userId;
  }

  public void extendTo(Instant moment) {
    expiresAt = moment;
  }
}
