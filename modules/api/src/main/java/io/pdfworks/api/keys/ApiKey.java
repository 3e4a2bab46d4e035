package io.pdfworks.api.keys;

import io.pdfworks.platform.Caller;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import io.pdfworks.platform.Row;
import io.pdfworks.platform.Scope;
import io.pdfworks.platform.Secrets;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A key's row. The key itself is shown once and stored only as its hash. */
@Entity
@Table(name = "api_keys")
@DynamicUpdate
class ApiKey extends Row {
  private static final String LIVE_PREFIX = "pk_live_";
  private static final String TEST_PREFIX = "pk_test_";

  record Summary(
      @PublicId(IdKind.KEY) UUID id,
      String name,
      String lastFour,
      boolean isTest,
      @Nullable Instant lastUsedAt) {}

  /** Exact enough to tell a key in use from a forgotten one, without a write for each request. */
  private static final Duration USE_PRECISION = Duration.ofMinutes(1);

  private UUID ownerId;
  private UUID createdBy;
  @Column private String name;
  @Column private String keyPrefix;
  @Column private String keyHash;
  @Column private String lastFour;
  private String environment;
  private @Nullable Instant lastUsedAt;
  private @Nullable Instant revokedAt;
  private @Nullable Instant deletedAt;

  @ElementCollection
  @CollectionTable(name = "api_key_scopes", joinColumns = @JoinColumn(name = "api_key_id"))
  @Column(name = "scope", nullable = false)
  @Enumerated(EnumType.STRING)
  private Set<Scope> scopes;

  @SuppressWarnings("NullAway.Init")
  protected ApiKey() {}

  ApiKey(UUID owner, UUID maker, String name, String secret, Set<Scope> scopes, Instant now) {
    super(IdKind.newUuid(), now);
    this.ownerId = owner;
    this.createdBy = maker;
    this.name = name;
    this.keyPrefix = secret.substring(0, LIVE_PREFIX.length());
    this.keyHash = Secrets.hash(secret);
    this.lastFour = secret.substring(secret.length() - 4);
    this.environment = keyPrefix.equals(TEST_PREFIX) ? "test" : "live";
    this.scopes = new HashSet<>(scopes);
  }

  static String newSecret(boolean isTest) {
    return (isTest ? TEST_PREFIX : LIVE_PREFIX) + Secrets.newToken();
  }

  Summary summary() {
    return new Summary(getId(), name, lastFour, environment.equals("test"), lastUsedAt);
  }

  void revoke(Instant now) {
    revokedAt = now;
  }

  Optional<Caller> use(Instant now) {
    if (revokedAt != null || deletedAt != null) {
      return Optional.empty();
    }
    if (lastUsedAt == null || now.isAfter(lastUsedAt.plus(USE_PRECISION))) {
      lastUsedAt = now;
    }
    return Optional.of(
        new Caller(ownerId, getId(), Set.copyOf(scopes), environment.equals("test"), createdBy));
  }
}
