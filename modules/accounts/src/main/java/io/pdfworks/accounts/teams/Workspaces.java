package io.pdfworks.accounts.teams;

import io.pdfworks.accounts.AuditLog;
import io.pdfworks.accounts.Holdings;
import io.pdfworks.accounts.Role;
import io.pdfworks.accounts.identity.Users;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class Workspaces {
  /** Each has a free allowance of its own. */
  private static final int MOST_OWNED = 5;

  private final JdbcClient sql;
  private final Memberships memberships;
  private final Users users;
  private final AuditLog audit;
  private final List<Holdings> holdings;

  Workspaces(
      JdbcClient sql,
      Memberships memberships,
      Users users,
      AuditLog audit,
      List<Holdings> holdings) {
    this.sql = sql;
    this.memberships = memberships;
    this.users = users;
    this.audit = audit;
    this.holdings = holdings;
  }

  public UUID create(UUID founder, String name) {
    users.get(founder).requireVerified();
    if (memberships.of(founder).stream().filter(one -> Role.of(one.role()) == Role.OWNER).count()
        >= MOST_OWNED) {
      throw new ApiException(
          ErrorCode.LIMIT_EXCEEDED,
          "You own " + MOST_OWNED + " workspaces, which is the limit. Transfer or delete one.");
    }
    UUID id = IdKind.newUuid();
    sql.sql("insert into workspaces (id, name) values (?, ?)").params(id, name).update();
    memberships.add(id, founder, Role.OWNER);
    audit.record(id, founder, "workspace.created", name);
    return id;
  }

  public void rename(UUID workspace, UUID actor, String name) {
    memberships.require(workspace, actor, Role.ADMIN);
    sql.sql("update workspaces set name = ? where id = ?").params(name, workspace).update();
    audit.record(workspace, actor, "workspace.renamed", name);
  }

  public void enforceMfa(UUID workspace, UUID actor, boolean isOn) {
    memberships.require(workspace, actor, Role.ADMIN);
    if (isOn && !users.get(actor).hasMfa()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "Turn on two-step sign-in for your own account first.");
    }
    sql.sql("update workspaces set enforces_mfa = ? where id = ?").params(isOn, workspace).update();
    audit.record(workspace, actor, isOn ? "mfa.enforced" : "mfa.relaxed", "");
  }

  /** From now on: the files that it has stay where they are. */
  public void keepFilesInEu(UUID workspace, UUID actor, boolean isOn) {
    memberships.require(workspace, actor, Role.ADMIN);
    if (isOn && !memberships.get(workspace, actor).canKeepFilesInEu()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "This server has no storage in the EU. Ask its operator.");
    }
    sql.sql("update workspaces set keeps_files_in_eu = ? where id = ?")
        .params(isOn, workspace)
        .update();
    audit.record(workspace, actor, isOn ? "residency.eu" : "residency.lifted", "");
  }

  /** Shreds its files, and ends its plan. */
  public void delete(UUID workspace, UUID actor) {
    memberships.require(workspace, actor, Role.OWNER);
    close(workspace);
  }

  /** A workspace that has nobody else goes with its owner. */
  public void leaveAll(UUID user) {
    for (Memberships.Membership membership : memberships.of(user)) {
      memberships.lock(membership.id());
      if (Role.of(membership.role()) != Role.OWNER) {
        memberships.remove(membership.id(), user, user);
      } else if (memberships.membersOf(membership.id()).size() == 1) {
        close(membership.id());
      } else {
        throw new ApiException(
            ErrorCode.INVALID_STATE,
            "You own the workspace “%s”, which has other members. Transfer or delete it first."
                .formatted(membership.name()));
      }
    }
  }

  private void close(UUID workspace) {
    holdings.forEach(held -> held.destroy(workspace));
    for (String table : List.of("workspace_members", "invitations", "audit_entries")) {
      sql.sql("delete from " + table + " where workspace_id = ?").param(workspace).update();
    }
    sql.sql("update workspaces set name = 'Deleted workspace', deleted_at = now() where id = ?")
        .param(workspace)
        .update();
  }
}
