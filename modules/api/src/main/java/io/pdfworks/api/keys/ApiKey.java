package io.pdfworks.api.keys;

import io.pdfworks.platform.AddressRange;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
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
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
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

  /**
   * What a key may do, and from where.
   *
   * @param allowedIps empty for anywhere
   */
  record Powers(Set<Scope> scopes, List<String> allowedIps) {
    static final Powers ALL = new Powers(EnumSet.allOf(Scope.class), List.of());
  }

  /**
   * @param formerExpiresAt until when the secret from before a rotation works
   */
  record Summary(
      @PublicId(IdKind.KEY) UUID id,
      String name,
      String lastFour,
      boolean isTest,
      Set<Scope> scopes,
      List<String> allowedIps,
      @Nullable Instant lastUsedAt,
      @Nullable Instant formerExpiresAt) {}

  /** Exact enough to tell a key in use from a forgotten one, without a write for each request. */
  private static final Duration USE_PRECISION = Duration.ofMinutes(1);

  private UUID ownerId;
  private UUID createdBy;
  @Column private String name;
  @Column private String keyPrefix;
  private String keyHash;
  @Column private String lastFour;
  private String environment;
  private List<String> allowedIps;
  private @Nullable String formerKeyHash;
  private @Nullable Instant formerExpiresAt;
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

  ApiKey(UUID owner, UUID maker, String name, String secret, Powers powers, Instant now) {
    super(IdKind.newUuid(), now);
    this.ownerId = owner;
    this.createdBy = maker;
    this.name = name;
    this.keyPrefix = secret.substring(0, LIVE_PREFIX.length());
    this.keyHash = Secrets.hash(secret);
    this.lastFour = secret.substring(secret.length() - 4);
    this.environment = keyPrefix.equals(TEST_PREFIX) ? "test" : "live";
    this.scopes = new HashSet<>(powers.scopes());
    this.allowedIps = powers.allowedIps();
  }

  static String newSecret(boolean isTest) {
    return (isTest ? TEST_PREFIX : LIVE_PREFIX) + Secrets.newToken();
  }

  Summary summary(Instant now) {
    return new Summary(
        getId(),
        name,
        lastFour,
        isTest(),
        new TreeSet<>(scopes),
        allowedIps,
        lastUsedAt,
        overlaps(now) ? formerExpiresAt : null);
  }

  void empower(Powers powers) {
    scopes.retainAll(powers.scopes());
    scopes.addAll(powers.scopes());
    allowedIps = powers.allowedIps();
  }

  /** Gives the new secret. */
  String rotate(Duration overlap, Instant now) {
    String secret = newSecret(isTest());
    formerKeyHash = keyHash;
    formerExpiresAt = now.plus(overlap);
    keyHash = Secrets.hash(secret);
    lastFour = secret.substring(secret.length() - 4);
    return secret;
  }

  void revoke(Instant now) {
    revokedAt = now;
  }

  Optional<Caller> use(String hash, String address, Instant now) {
    if (revokedAt != null || deletedAt != null || (hash.equals(formerKeyHash) && !overlaps(now))) {
      return Optional.empty();
    }
    if (!allowedIps.isEmpty()
        && !AddressRange.anyHolds(allowedIps.stream().map(AddressRange::parse).toList(), address)) {
      throw new ApiException(
          ErrorCode.IP_NOT_ALLOWED,
          "This key may not be used from %s. Add that address to its allow-list."
              .formatted(address));
    }
    if (lastUsedAt == null || now.isAfter(lastUsedAt.plus(USE_PRECISION))) {
      lastUsedAt = now;
    }
    return Optional.of(new Caller(ownerId, getId(), Set.copyOf(scopes), isTest(), createdBy));
  }

  private boolean overlaps(Instant now) {
    return formerExpiresAt != null && now.isBefore(formerExpiresAt);
  }

  private boolean isTest() {
    return environment.equals("test");
  }
}
