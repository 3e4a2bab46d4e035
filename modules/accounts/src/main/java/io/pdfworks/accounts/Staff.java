package io.pdfworks.accounts;

import io.pdfworks.accounts.identity.Account;
import io.pdfworks.accounts.identity.Users;
import io.pdfworks.accounts.teams.Invitations;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** What an admin can do to an account. None of it opens one. */
@Service
@Transactional
public class Staff {
  private final JdbcClient sql;
  private final Users users;
  private final Sessions sessions;
  private final Invitations invitations;
  private final AuditLog audit;

  Staff(JdbcClient sql, Users users, Sessions sessions, Invitations invitations, AuditLog audit) {
    this.sql = sql;
    this.users = users;
    this.sessions = sessions;
    this.invitations = invitations;
    this.audit = audit;
  }

  /** Their sessions end, and their keys rest until it is lifted. */
  public void suspend(UUID admin, UUID user, boolean isSuspended) {
    Account account = another(admin, user);
    sql.sql("update users set suspended_at = case when ? then now() end where id = ?")
        .params(isSuspended, user)
        .update();
    if (isSuspended) {
      sessions.endAll(user, null);
    }
    audit.recordStaff(admin, isSuspended ? "user.suspended" : "user.restored", account.email());
  }

  public void appoint(UUID admin, UUID user, SiteRole role) {
    Account account = another(admin, user);
    if (!account.isVerified()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "This account has not verified its address, so it could be anyone's.");
    }
    sql.sql("update users set site_role = ? where id = ?").params(role.stored(), user).update();
    audit.recordStaff(admin, "user.appointed", account.email() + " as " + role.stored());
  }

  /** Gives the link where no mail can carry it. */
  public Optional<String> invite(UUID admin, String email) {
    audit.recordStaff(admin, "user.invited", email);
    return invitations.toServer(users.get(admin), email);
  }

  /** Admins take turns and none acts on themselves, so the server never loses its last. */
  private Account another(UUID admin, UUID user) {
    users.lockStaff();
    Account actor = users.get(admin);
    if (admin.equals(user)
        || !actor.siteRole().equals(SiteRole.ADMIN.stored())
        || actor.isSuspended()) {
      throw new ApiException(
          ErrorCode.INVALID_STATE, "Only another admin can do this to your account.");
    }
    return users.get(user);
  }
}
