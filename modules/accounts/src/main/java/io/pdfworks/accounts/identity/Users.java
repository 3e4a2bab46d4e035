package io.pdfworks.accounts.identity;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import io.pdfworks.platform.IdKind;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The accounts that can be signed in to, which guests' and deleted ones cannot. */
@Component
public class Users {
  private static final String SELECT =
      """
      select id, email, display_name as name, password_hash, site_role, created_at, mfa_enabled as has_mfa,
        email_verified_at is not null as is_verified, suspended_at is not null as is_suspended
      from users where deleted_at is null and site_role <> 'guest' and
      """;

  private final JdbcClient sql;

  Users(JdbcClient sql) {
    this.sql = sql;
  }

  public Account get(UUID id) {
    return sql.sql(SELECT + "id = ?")
        .param(id)
        .query(Account.class)
        .optional()
        .orElseThrow(IdKind.USER::notFound);
  }

  public Optional<Account> verified(String email) {
    return sql.sql(SELECT + "lower(email) = lower(?) and email_verified_at is not null")
        .param(email)
        .query(Account.class)
        .optional();
  }

  /** Those who have signed up with the address and not proved it, the newest first. */
  List<Account> claimants(String email, int limit) {
    return sql.sql(
            SELECT
                + "lower(email) = lower(?) and email_verified_at is null and site_role = 'user' order by id desc limit ?")
        .params(email, limit)
        .query(new SimplePropertyRowMapper<>(Account.class))
        .list();
  }

  Account create(String email, String passwordHash) {
    UUID id = IdKind.newUuid();
    sql.sql("insert into users (id, email, password_hash, display_name) values (?, ?, ?, ?)")
        .params(id, email, passwordHash, email.substring(0, email.indexOf('@')))
        .update();
    return get(id);
  }

  public void rename(UUID id, String name) {
    sql.sql("update users set display_name = ? where id = ?").params(name, id).update();
  }

  void setPassword(UUID id, String hash) {
    sql.sql("update users set password_hash = ? where id = ?").params(hash, id).update();
  }

  /** The caller has shown that they can read its mail, so they may learn that it is taken. */
  void prove(UUID id, String email) {
    try {
      sql.sql("update users set email = ?, email_verified_at = now() where id = ?")
          .params(email, id)
          .update();
    } catch (DuplicateKeyException _) {
      throw new ApiException(
          ErrorCode.INVALID_STATE,
          "Another account has this address. Sign in to that one, or reset its password.");
    }
  }

  /** Held to the end of the transaction. */
  public void lockStaff() {
    sql.sql("select pg_advisory_xact_lock(hashtext('first-admin'))").query().singleRow();
  }
}
