package io.pdfworks.accounts.teams;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Role;
import io.pdfworks.accounts.Sessions;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.PublicId;
import io.pdfworks.platform.Settings;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Who is in which workspace. To anyone outside, a workspace is not found. */
@Service
@Transactional
public class Memberships {
  /** A workspace as one of its members sees it. */
  public record Membership(
      @PublicId(IdKind.WORKSPACE) UUID id,
      String name,
      String role,
      boolean enforcesMfa,
      boolean owesMfa,
      boolean keepsFilesInEu,
      boolean canKeepFilesInEu) {}

  public record Member(
      @PublicId(IdKind.USER) UUID id, String name, String email, String role, boolean hasMfa) {}

  private final JdbcClient sql;
  private final AuditLog audit;
  private final boolean hasEuBucket;

  Memberships(JdbcClient sql, AuditLog audit, Settings settings) {
    this.hasEuBucket = settings.euS3() != null;
    this.sql = sql;
    this.audit = audit;
  }

  public List<Membership> of(UUID user) {
    return sql.sql(
            """
            select w.id, w.name, m.role, w.enforces_mfa, w.enforces_mfa and not u.mfa_enabled as owes_mfa,
              w.keeps_files_in_eu, ? as can_keep_files_in_eu
            from workspace_members m join workspaces w on w.id = m.workspace_id join users u on u.id = m.user_id
            where m.user_id = ? order by w.name, w.id
            """)
        .params(hasEuBucket, user)
        .query(new SimplePropertyRowMapper<>(Membership.class))
        .list();
  }

  public Membership get(UUID workspace, UUID user) {
    return of(user).stream()
        .filter(one -> one.id().equals(workspace))
        .findFirst()
        .orElseThrow(IdKind.WORKSPACE::notFound);
  }

  /** Changes to one workspace take turns from here on, so a role cannot be lost in between. */
  public Membership require(UUID workspace, UUID user, Role least) {
    lock(workspace);
    Membership membership = get(workspace, user);
    if (membership.owesMfa()) {
      throw new ApiException(Sessions.MFA_OWED);
    }
    if (!Role.of(membership.role()).isAtLeast(least)) {
      throw new ApiException(
          ErrorCode.FORBIDDEN,
          least == Role.OWNER
              ? "Only the workspace's owner can do this."
              : "Only the workspace's owner and admins can do this.");
    }
    return membership;
  }

  public List<Member> list(UUID workspace, UUID actor) {
    require(workspace, actor, Role.MEMBER);
    return membersOf(workspace);
  }

  public void changeRole(UUID workspace, UUID actor, UUID user, Role role) {
    require(workspace, actor, Role.ADMIN);
    Member member = notTheOwner(workspace, user);
    setRole(workspace, user, role);
    audit.record(workspace, actor, "member.role_changed", member.email() + " to " + role.stored());
  }

  /** Anyone may remove themselves, even while they owe a second factor. */
  public void remove(UUID workspace, UUID actor, UUID user) {
    if (actor.equals(user)) {
      lock(workspace);
      get(workspace, actor);
    } else {
      require(workspace, actor, Role.ADMIN);
    }
    Member member = notTheOwner(workspace, user);
    sql.sql("delete from workspace_members where workspace_id = ? and user_id = ?")
        .params(workspace, user)
        .update();
    sql.sql("delete from invitations where workspace_id = ? and invited_by = ?")
        .params(workspace, user)
        .update();
    audit.record(
        workspace, actor, actor.equals(user) ? "member.left" : "member.removed", member.email());
  }

  /** The former owner stays as an admin. */
  public void transfer(UUID workspace, UUID actor, UUID heir) {
    require(workspace, actor, Role.OWNER);
    Member member = notTheOwner(workspace, heir);
    setRole(workspace, actor, Role.ADMIN);
    setRole(workspace, heir, Role.OWNER);
    audit.record(workspace, actor, "workspace.transferred", member.email());
  }

  void add(UUID workspace, UUID user, Role role) {
    sql.sql("insert into workspace_members values (?, ?, ?) on conflict do nothing")
        .params(workspace, user, role.stored())
        .update();
  }

  List<Member> membersOf(UUID workspace) {
    return sql.sql(
            """
            select u.id, u.display_name as name, u.email, m.role, u.mfa_enabled as has_mfa
            from workspace_members m join users u on u.id = m.user_id
            where m.workspace_id = ? order by m.created_at, u.id
            """)
        .param(workspace)
        .query(new SimplePropertyRowMapper<>(Member.class))
        .list();
  }

  void lock(UUID workspace) {
    sql.sql("select id from workspaces where id = ? for no key update")
        .param(workspace)
        .query()
        .listOfRows();
  }

  private Member notTheOwner(UUID workspace, UUID user) {
    Member member =
        membersOf(workspace).stream()
            .filter(one -> one.id().equals(user))
            .findFirst()
            .orElseThrow(IdKind.USER::notFound);
    if (Role.of(member.role()) == Role.OWNER) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "A workspace cannot be without its owner. Transfer it to another member first.");
    }
    return member;
  }

  private void setRole(UUID workspace, UUID user, Role role) {
    sql.sql("update workspace_members set role = ? where workspace_id = ? and user_id = ?")
        .params(role.stored(), workspace, user)
        .update();
  }
}
