package io.pdfworks.accounts.teams;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Role;
import io.pdfworks.accounts.SiteRole;
import io.pdfworks.accounts.identity.Account;
import io.pdfworks.accounts.identity.Addresses;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Letter;
import io.pdfworks.platform.Outbox;
import io.pdfworks.platform.PublicAddress;
import io.pdfworks.platform.PublicId;
import io.pdfworks.platform.Secrets;
import io.pdfworks.platform.Settings;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Mailed links into a workspace, or onto a server that has no open sign-up. Each works once. */
@Service
@Transactional
public class Invitations {
  private static final int DAYS = 7;

  public record Pending(
      @PublicId(IdKind.INVITATION) UUID id, String email, String role, Instant expiresAt) {}

  /**
   * @param link given once, to an admin of a server that sends no mail
   */
  public record Sent(Pending invitation, @Nullable String link) {}

  /**
   * What its holder is told. They can read the address's mail, so may know if it has an account.
   */
  public record Preview(String email, @Nullable String workspace, boolean hasAccount) {}

  private record Used(@Nullable UUID workspaceId, String email, String role) {}

  private final JdbcClient sql;
  private final Memberships memberships;
  private final Addresses addresses;
  private final AuditLog audit;
  private final Outbox outbox;
  private final PublicAddress address;
  private final boolean hasSmtp;

  Invitations(
      JdbcClient sql,
      Memberships memberships,
      Addresses addresses,
      AuditLog audit,
      Outbox outbox,
      PublicAddress address,
      Settings settings) {
    this.sql = sql;
    this.memberships = memberships;
    this.addresses = addresses;
    this.audit = audit;
    this.outbox = outbox;
    this.address = address;
    hasSmtp = settings.mail().smtp() != null;
  }

  /** An address that has one pending keeps it, and gets no second mail. */
  public Sent toWorkspace(UUID workspace, Account inviter, String email, Role role) {
    String name = memberships.require(workspace, inviter.id(), Role.ADMIN).name();
    if (memberships.membersOf(workspace).stream()
        .anyMatch(member -> member.email().equalsIgnoreCase(email))) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "email", "That address belongs to a member already.");
    }
    Optional<Pending> pending =
        pendingIn(workspace).stream()
            .filter(one -> one.email().equalsIgnoreCase(email))
            .findFirst();
    if (pending.isPresent()) {
      return new Sent(pending.get(), null);
    }
    audit.record(workspace, inviter.id(), "member.invited", email + " as " + role.stored());
    return issue(workspace, inviter, email, role, "the workspace “" + name + "”");
  }

  public Optional<String> toServer(Account admin, String email) {
    return Optional.ofNullable(issue(null, admin, email, Role.MEMBER, "make an account").link());
  }

  public List<Pending> list(UUID workspace, UUID actor) {
    memberships.require(workspace, actor, Role.ADMIN);
    return pendingIn(workspace);
  }

  public void revoke(UUID workspace, UUID actor, UUID id) {
    memberships.require(workspace, actor, Role.ADMIN);
    String email =
        sql.sql("delete from invitations where workspace_id = ? and id = ? returning email")
            .params(workspace, id)
            .query(String.class)
            .optional()
            .orElseThrow(IdKind.INVITATION::notFound);
    audit.record(workspace, actor, "invitation.revoked", email);
  }

  public Preview preview(String token) {
    return sql.sql(
            """
            select i.email, w.name as workspace, exists (
              select from users where lower(email) = lower(i.email) and email_verified_at is not null) as has_account
            from invitations i left join workspaces w on w.id = i.workspace_id
            where token_hash = ? and expires_at > now()
            """)
        .param(Secrets.hash(token))
        .query(Preview.class)
        .optional()
        .orElseThrow(Invitations::spent);
  }

  /** Gives the owner to work for from now on. */
  public UUID accept(String token, Account account) {
    Used invitation = use(token);
    if (!account.isVerified() || !account.email().equalsIgnoreCase(invitation.email())) {
      throw new ApiException(
          ErrorCode.FORBIDDEN,
          "This invitation is for " + invitation.email() + ". Sign out, and open its link again.");
    }
    return join(invitation, account);
  }

  /** Makes the account of the invited address. */
  public Account acceptAsNewUser(String token, String passwordHash) {
    Used invitation = use(token);
    Account account = addresses.admit(invitation.email(), passwordHash);
    join(invitation, account);
    return account;
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  void forgetExpired() {
    sql.sql("delete from invitations where expires_at <= now()").update();
  }

  private Sent issue(
      @Nullable UUID workspace, Account inviter, String email, Role role, String whereTo) {
    String token = Secrets.newToken();
    Pending pending =
        sql.sql(
                """
                insert into invitations values (?, ?, ?, ?, ?, ?, now() + ? * interval '1 day')
                on conflict (coalesce(workspace_id, '00000000-0000-0000-0000-000000000000'), lower(email)) do update
                  set role = excluded.role, token_hash = excluded.token_hash, invited_by = excluded.invited_by,
                    expires_at = excluded.expires_at
                returning id, email, role, expires_at
                """)
            .params(
                Arrays.asList(
                    IdKind.newUuid(),
                    workspace,
                    email,
                    role.stored(),
                    Secrets.hash(token),
                    inviter.id(),
                    DAYS))
            .query(Pending.class)
            .single();
    String path = "/invitation#token=" + token;
    outbox.send(
        Letter.of(
                email,
                "You are invited to PDFWorks",
                "%s (%s) invites you to %s.".formatted(inviter.name(), inviter.email(), whereTo),
                "The link works once, for " + DAYS + " days.")
            .admittingBy("Accept the invitation", path));
    return new Sent(
        pending,
        hasSmtp || !inviter.siteRole().equals(SiteRole.ADMIN.stored()) ? null : address.url(path));
  }

  private UUID join(Used invitation, Account account) {
    UUID workspace = invitation.workspaceId();
    if (workspace == null) {
      return account.id();
    }
    memberships.add(workspace, account.id(), Role.of(invitation.role()));
    audit.record(
        workspace, account.id(), "member.joined", account.email() + " as " + invitation.role());
    return workspace;
  }

  private Used use(String token) {
    return sql.sql(
            "delete from invitations where token_hash = ? and expires_at > now() returning workspace_id, email, role")
        .param(Secrets.hash(token))
        .query(Used.class)
        .optional()
        .orElseThrow(Invitations::spent);
  }

  private List<Pending> pendingIn(UUID workspace) {
    return sql.sql(
            "select * from invitations where workspace_id = ? and expires_at > now() order by id")
        .param(workspace)
        .query(new SimplePropertyRowMapper<>(Pending.class))
        .list();
  }

  private static ApiException spent() {
    return ApiException.invalid(
        "token", "This invitation has been used or withdrawn, or has expired. Ask for a new one.");
  }
}
