package io.pdfworks.accounts.store;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Row;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity(name = "Account")
@Table(name = "users")
public class User extends Row {
  /** Stands until the admin chooses an address; {@code .invalid} can never receive mail. */
  public static final String UNCLAIMED_EMAIL = "admin@pdfworks.invalid";

  /** No password hashes to this. */
  private static final String NO_PASSWORD = "!";

  @Column private String email;
  @Column private @Nullable Instant emailVerifiedAt;
  private String passwordHash;
  @Column private String displayName;
  @Column private String siteRole;

  @SuppressWarnings("NullAway.Init")
  protected User() {}

  private User(UUID id, String email, String displayName, String siteRole, Instant now) {
    super(id, now);
    this.email = email;
    this.passwordHash = NO_PASSWORD;
    this.displayName = displayName;
    this.siteRole = siteRole;
  }

  /** An admin who can own keys and files at once, but not sign in until claimed. */
  public static User unclaimedAdmin(Instant now) {
    return new User(IdKind.newUuid(), UNCLAIMED_EMAIL, "Admin", "admin", now);
  }

  public static User guest(Instant now) {
    UUID id = IdKind.newUuid();
    return new User(id, "guest-" + id + "@pdfworks.invalid", "Guest", "guest", now);
  }

  public boolean isClaimed() {
    return !passwordHash.equals(NO_PASSWORD);
  }

  public void claim(String email, String passwordHash, Instant now) {
    this.emailVerifiedAt = now;
    this.email = email;
    this.passwordHash = passwordHash;
  }
}
