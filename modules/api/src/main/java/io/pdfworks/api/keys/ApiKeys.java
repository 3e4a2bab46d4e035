package io.pdfworks.api.keys;

import io.pdfworks.accounts.FirstAdmin;
import io.pdfworks.accounts.Holdings;
import io.pdfworks.accounts.Owners;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PrivateFiles;
import io.pdfworks.platform.Secrets;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional(rollbackFor = IOException.class)
class ApiKeys implements Holdings {
  private static final int MOST_KEYS = 100;

  private final ApiKeyRepository keys;
  private final FirstAdmin firstAdmin;
  private final Owners owners;
  private final Clock clock;

  ApiKeys(ApiKeyRepository keys, FirstAdmin firstAdmin, Owners owners, Clock clock) {
    this.keys = keys;
    this.firstAdmin = firstAdmin;
    this.owners = owners;
    this.clock = clock;
  }

  /** A key works for as long as its maker could make it again. */
  Optional<Caller> authenticate(String secret, String address) {
    String hash = Secrets.hash(secret);
    return keys.findByHash(hash)
        .flatMap(key -> key.use(hash, address, clock.instant()))
        .filter(caller -> owners.mayAct(caller.user(), caller.ownerId()));
  }

  /** The file comes before the commit, so a crash cannot leave a key that nobody knows. */
  void issueFirstKey(Path file) throws IOException {
    UUID admin = firstAdmin.id();
    if (keys.count() == 0) {
      PrivateFiles.write(file, save(admin, admin, "First key", false, ApiKey.Powers.ALL) + "\n");
    }
  }

  String issue(Caller caller, String name, boolean isTest, ApiKey.Powers powers) {
    owners.get(caller.user()).requireVerified();
    if (keys.findLive(caller.ownerId()).size() >= MOST_KEYS) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "There are " + MOST_KEYS + " keys, which is the limit. Revoke one.");
    }
    return save(caller.ownerId(), caller.user(), name, isTest, powers);
  }

  List<ApiKey.Summary> of(UUID owner) {
    return keys.findLive(owner).stream().map(key -> key.summary(clock.instant())).toList();
  }

  ApiKey.Summary get(UUID owner, UUID id) {
    return find(owner, id).summary(clock.instant());
  }

  void empower(UUID owner, UUID id, ApiKey.Powers powers) {
    find(owner, id).empower(powers);
  }

  String rotate(UUID owner, UUID id, Duration overlap) {
    return find(owner, id).rotate(overlap, clock.instant());
  }

  ApiKey.Summary revoke(UUID owner, UUID id) {
    ApiKey key = find(owner, id);
    key.revoke(clock.instant());
    return key.summary(clock.instant());
  }

  @Override
  public void export(UUID owner, Archive archive) throws IOException {
    archive.addJson("keys.json", of(owner));
  }

  @Override
  public void destroy(UUID owner) {
    keys.findLive(owner).forEach(key -> key.revoke(clock.instant()));
  }

  private ApiKey find(UUID owner, UUID id) {
    return keys.findLive(owner).stream()
        .filter(key -> key.getId().equals(id))
        .findFirst()
        .orElseThrow(IdKind.KEY::notFound);
  }

  private String save(UUID owner, UUID maker, String name, boolean isTest, ApiKey.Powers powers) {
    String secret = ApiKey.newSecret(isTest);
    keys.save(new ApiKey(owner, maker, name, secret, powers, clock.instant()));
    return secret;
  }
}
