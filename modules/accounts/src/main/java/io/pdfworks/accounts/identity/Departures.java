package io.pdfworks.accounts.identity;

import io.pdfworks.accounts.Holdings;
import io.pdfworks.accounts.SiteRole;
import io.pdfworks.accounts.teams.Workspaces;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.Outbox;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;

/** Deletes accounts. The row stays, without anything of the user's, since invoices refer to it. */
@Service
public class Departures {
  private final JdbcClient sql;
  private final Users users;
  private final Workspaces workspaces;
  private final List<Holdings> holdings;
  private final Outbox outbox;
  private final TransactionTemplate transaction;

  Departures(
      JdbcClient sql,
      Users users,
      Workspaces workspaces,
      List<Holdings> holdings,
      Outbox outbox,
      TransactionTemplate transaction) {
    this.sql = sql;
    this.users = users;
    this.workspaces = workspaces;
    this.holdings = holdings;
    this.outbox = outbox;
    this.transaction = transaction;
  }

  @Transactional
  public void delete(Account account) {
    requireAnotherAdmin(account);
    workspaces.leaveAll(account.id());
    holdings.forEach(held -> held.destroy(account.id()));
    for (String table :
        List.of("user_sessions", "user_tokens", "user_mfa_factors", "user_recovery_codes")) {
      sql.sql("delete from " + table + " where user_id = ?").param(account.id()).update();
    }
    sql.sql("delete from invitations where invited_by = ?").param(account.id()).update();
    sql.sql(
            """
            update users set email = 'deleted-' || id || '@pdfworks.invalid', email_verified_at = null,
              display_name = 'Deleted user', password_hash = '!', site_role = 'user', mfa_enabled = false,
              deleted_at = now()
            where id = ?
            """)
        .param(account.id())
        .update();
    if (account.isVerified()) {
      outbox.forget(account.email());
    }
  }

  @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
  void deleteNeverVerified() {
    String stale =
        """
        select id from users where email_verified_at is null and deleted_at is null and site_role = 'user'
          and password_hash <> '!' and created_at < now() - interval '30 days' limit 1000
        """;
    for (UUID id : sql.sql(stale).query((row, _) -> row.getObject(1, UUID.class)).list()) {
      transaction.executeWithoutResult(_ -> delete(users.get(id)));
    }
  }

  private void requireAnotherAdmin(Account account) {
    users.lockStaff();
    boolean hasOther =
        sql.sql(
                "select exists (select from users where site_role = 'admin' and suspended_at is null and email_verified_at is not null and id <> ?)")
            .param(account.id())
            .query(Boolean.class)
            .single();
    if (account.siteRole().equals(SiteRole.ADMIN.stored()) && !hasOther) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "You are this server's only admin. Make someone else one first.");
    }
  }
}
