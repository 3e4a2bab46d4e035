package io.pdfworks.api.keys;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.billing.SpendCaps;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** An owner's keys, as its pages manage them. */
@RestController
@RequestMapping("/internal/keys")
class KeysController {
  record KeyView(
      @PublicId(IdKind.KEY) UUID id,
      String name,
      String lastFour,
      boolean isTest,
      @Nullable Instant lastUsedAt,
      SpendCaps.Standing spending) {}

  record NewKey(@Nullable String name, @Nullable Boolean isTest) {}

  /** It is shown this once. */
  record Secret(String secret) {
    @Override
    public String toString() {
      return "Secret[hidden]";
    }
  }

  /** Null for none. */
  record Cap(@Nullable Integer cents) {}

  private final ApiKeys keys;
  private final SpendCaps caps;
  private final AuditLog audit;

  KeysController(ApiKeys keys, SpendCaps caps, AuditLog audit) {
    this.keys = keys;
    this.caps = caps;
    this.audit = audit;
  }

  @GetMapping
  List<KeyView> list(@AuthenticationPrincipal Caller caller) {
    return keys.of(caller.ownerId()).stream()
        .map(key ->
            new KeyView(
                key.id(),
                key.name(),
                key.lastFour(),
                key.isTest(),
                key.lastUsedAt(),
                caps.of(caller.ownerId(), key.id())))
        .toList();
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  @Transactional
  Secret create(@AuthenticationPrincipal Caller caller, @RequestBody NewKey key) {
    String name = Fields.name(key.name());
    audit.record(caller, "key.created", name);
    return new Secret(keys.issue(caller, name, Boolean.TRUE.equals(key.isTest())));
  }

  @DeleteMapping("/{key}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  void revoke(@AuthenticationPrincipal Caller caller, @PathVariable String key) {
    audit.record(
        caller, "key.revoked", keys.revoke(caller.ownerId(), IdKind.KEY.require(key)).name());
  }

  @PutMapping("/{key}/spend-cap")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  void cap(@AuthenticationPrincipal Caller caller, @PathVariable String key, @RequestBody Cap cap) {
    ApiKey.Summary capped = keys.get(caller.ownerId(), IdKind.KEY.require(key));
    caps.set(capped.id(), cap.cents());
    audit.record(
        caller,
        "key.capped",
        capped.name() + (cap.cents() == null ? " without a cap" : " at " + cap.cents() + " cents"));
  }
}
