package io.pdfworks.api.keys;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.pdfworks.accounts.AuditLog;
import io.pdfworks.api.Overlap;
import io.pdfworks.billing.SpendCaps;
import io.pdfworks.platform.AddressRange;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Scope;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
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
  private static final int MOST_RANGES = 100;

  record KeyView(@JsonUnwrapped ApiKey.Summary key, SpendCaps.Standing spending) {}

  /** Left out, a key has every scope and works from anywhere. */
  record KeyForm(
      @Nullable String name,
      @Nullable Boolean isTest,
      @Nullable List<String> scopes,
      @Nullable List<String> allowedIps) {
    ApiKey.Powers powers() {
      if (scopes != null && scopes.isEmpty()) {
        throw ApiException.invalid("scopes", "A key needs at least one scope.");
      }
      List<String> ranges = requireNonNullElse(allowedIps, List.of());
      if (ranges.size() > MOST_RANGES) {
        throw ApiException.invalid(
            "allowedIps", "A key can have " + MOST_RANGES + " ranges at most.");
      }
      ranges.forEach(KeyForm::requireRange);
      return new ApiKey.Powers(
          scopes == null
              ? ApiKey.Powers.ALL.scopes()
              : scopes.stream().map(Scope::of).collect(Collectors.toSet()),
          ranges);
    }

    private static void requireRange(String range) {
      try {
        AddressRange.parse(String.valueOf(range));
      } catch (IllegalArgumentException _) {
        throw ApiException.invalid(
            "allowedIps",
            "“%s” is no IP address or range. Give one like 203.0.113.0/24.".formatted(range));
      }
    }
  }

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
        .map(key -> new KeyView(key, caps.of(caller.ownerId(), key.id())))
        .toList();
  }

  @PostMapping
  @ResponseStatus(HttpStatus.CREATED)
  @Transactional
  Secret create(@AuthenticationPrincipal Caller caller, @RequestBody KeyForm key) {
    String name = Fields.name(key.name());
    audit.record(caller, "key.created", name);
    return new Secret(keys.issue(caller, name, Boolean.TRUE.equals(key.isTest()), key.powers()));
  }

  @PutMapping("/{key}")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  void empower(
      @AuthenticationPrincipal Caller caller, @PathVariable String key, @RequestBody KeyForm form) {
    UUID id = IdKind.KEY.require(key);
    audit.record(caller, "key.changed", keys.get(caller.ownerId(), id).name());
    keys.empower(caller.ownerId(), id, form.powers());
  }

  @PostMapping("/{key}/rotate")
  @Transactional
  Secret rotate(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String key,
      @RequestBody Overlap overlap) {
    UUID id = IdKind.KEY.require(key);
    audit.record(caller, "key.rotated", keys.get(caller.ownerId(), id).name());
    return new Secret(keys.rotate(caller.ownerId(), id, Overlap.of(overlap)));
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
