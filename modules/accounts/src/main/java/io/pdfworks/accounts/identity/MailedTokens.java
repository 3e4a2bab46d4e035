package io.pdfworks.accounts.identity;

import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.Secrets;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The secrets of mailed links, stored as hashes. */
@Component
class MailedTokens {
  enum Purpose {
    VERIFY(24),
    RESET(1);

    private final int hours;

    Purpose(int hours) {
      this.hours = hours;
    }
  }

  /** The address is the one that the link went to. */
  record Proof(UUID userId, String email) {}

  private final JdbcClient sql;

  MailedTokens(JdbcClient sql) {
    this.sql = sql;
  }

  String issue(Purpose purpose, UUID user, String email) {
    String token = Secrets.newToken();
    sql.sql(
            """
            insert into user_tokens values (?, lower(?), ?, ?, now() + ? * interval '1 hour')
            on conflict (user_id, purpose) do update
              set email = excluded.email, token_hash = excluded.token_hash, expires_at = excluded.expires_at
            """)
        .params(user, purpose.name(), email, Secrets.hash(token), purpose.hours)
        .update();
    return token;
  }

  /** It stays usable if the transaction rolls back. */
  Proof redeem(Purpose purpose, String token) {
    return sql.sql(
            "delete from user_tokens where purpose = lower(?) and token_hash = ? and expires_at > now() returning user_id, email")
        .params(purpose.name(), Secrets.hash(token))
        .query(Proof.class)
        .optional()
        .orElseThrow(() ->
            ApiException.invalid(
                "token",
                "This link has been used, has expired, or was replaced by a newer one. Ask for another."));
  }

  void revokeAll(UUID user) {
    sql.sql("delete from user_tokens where user_id = ?").param(user).update();
  }
}
