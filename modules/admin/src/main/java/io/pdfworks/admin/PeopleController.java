package io.pdfworks.admin;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.SiteRole;
import io.pdfworks.accounts.Staff;
import io.pdfworks.billing.Entitlements;
import io.pdfworks.billing.Plans;
import io.pdfworks.platform.Caller;
import io.pdfworks.platform.Fields;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Page;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/internal/admin")
class PeopleController {
  private static final int SHOWN = 50;

  record Found(
      @JsonIgnore UUID uuid,
      boolean isWorkspace,
      String name,
      String email,
      String siteRole,
      boolean isVerified,
      boolean hasMfa,
      boolean isSuspended,
      @Nullable String grantedPlan,
      Instant createdAt) {}

  /** A user, or a workspace with its owner's address. */
  record Customer(
      String id, @com.fasterxml.jackson.annotation.JsonUnwrapped Found found, String plan) {}

  record Change(
      @Nullable Boolean isSuspended,
      @Nullable String siteRole,
      @Nullable String plan,
      @Nullable String email) {}

  record Invited(@Nullable String link) {}

  private final JdbcClient sql;
  private final Staff staff;
  private final Plans plans;
  private final Entitlements entitlements;
  private final AuditLog audit;

  PeopleController(
      JdbcClient sql, Staff staff, Plans plans, Entitlements entitlements, AuditLog audit) {
    this.sql = sql;
    this.staff = staff;
    this.plans = plans;
    this.entitlements = entitlements;
    this.audit = audit;
  }

  /** The newest of those whose name or address holds the text, or whose id it is. */
  @GetMapping("/customers")
  List<Customer> find(@RequestParam(defaultValue = "") String text) {
    return sql
        .sql(
            """
            select found.*, granted_plan from (
              select id as uuid, false as is_workspace, display_name as name, email, site_role, created_at,
                email_verified_at is not null as is_verified, mfa_enabled as has_mfa, suspended_at is not null as is_suspended
              from users where deleted_at is null and site_role <> 'guest'
              union all
              select w.id, true, w.name, u.email, 'user', w.created_at, true, w.enforces_mfa, false
              from workspaces w join workspace_members m on m.workspace_id = w.id and m.role = 'owner'
                join users u on u.id = m.user_id) found
              left join billing_accounts on owner_id = uuid
            where strpos(lower(name || ' ' || email), lower(:text)) > 0 or uuid = :id
            order by uuid desc limit :limit
            """)
        .params(
            Map.of(
                "text",
                text.strip().replace("\0", ""),
                "id",
                ownerId(text.strip()).orElse(new UUID(0, 0)),
                "limit",
                SHOWN))
        .query(new SimplePropertyRowMapper<>(Found.class))
        .list()
        .stream()
        .map(one ->
            new Customer(
                (one.isWorkspace() ? IdKind.WORKSPACE : IdKind.USER).format(one.uuid()),
                one,
                entitlements.planOf(one.uuid()).key()))
        .toList();
  }

  @PutMapping("/users/{user}/suspension")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void suspend(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String user,
      @RequestBody Change change) {
    staff.suspend(
        caller.user(),
        IdKind.USER.require(user),
        Fields.required(change.isSuspended(), "isSuspended"));
  }

  @PutMapping("/users/{user}/role")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  void appoint(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String user,
      @RequestBody Change change) {
    staff.appoint(
        caller.user(),
        IdKind.USER.require(user),
        Fields.oneOf(change.siteRole(), "siteRole", List.of(SiteRole.values())));
  }

  @PutMapping("/customers/{customer}/plan")
  @ResponseStatus(HttpStatus.NO_CONTENT)
  @Transactional
  void grant(
      @AuthenticationPrincipal Caller caller,
      @PathVariable String customer,
      @RequestBody Change change) {
    Customer found =
        find(customer).stream()
            .filter(one -> one.id().equals(customer))
            .findFirst()
            .orElseThrow(IdKind.USER::notFound);
    plans.grant(found.found().uuid(), change.plan());
    audit.recordStaff(
        caller.user(),
        "plan.granted",
        Objects.requireNonNullElse(change.plan(), "none")
            + " to "
            + (found.found().isWorkspace() ? found.found().name() : found.found().email()));
  }

  @PostMapping("/invitations")
  Invited invite(@AuthenticationPrincipal Caller caller, @RequestBody Change change) {
    return new Invited(staff.invite(caller.user(), Fields.email(change.email())).orElse(null));
  }

  @GetMapping("/audit")
  Page<AuditLog.Entry> audit(@RequestParam(required = false) @Nullable String cursor) {
    return audit.read(null, cursor, SHOWN);
  }

  private static Optional<UUID> ownerId(String text) {
    return IdKind.USER.parse(text).or(() -> IdKind.WORKSPACE.parse(text));
  }
}
