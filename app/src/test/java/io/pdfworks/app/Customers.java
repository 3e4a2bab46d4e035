package io.pdfworks.app;

import io.pdfworks.platform.IdKind;
import io.pdfworks.platform.Scope;
import io.pdfworks.platform.Secrets;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Puts users straight into a database. */
final class Customers {
  private Customers() {}

  /** Of a new user. The environment is {@code live} or {@code test}. */
  static String newKey(JdbcClient database, String environment, Scope... scopes) {
    UUID user = IdKind.newUuid();
    UUID keyId = IdKind.newUuid();
    String prefix = "pk_" + environment + "_";
    String key = prefix + Secrets.newToken();
    database
        .sql(
            "insert into users (id, email, password_hash, display_name) values (?, ?, '!', 'Test')")
        .params(user, user + "@example.com")
        .update();
    database
        .sql(
            """
            insert into api_keys (id, owner_id, name, key_prefix, key_hash, last_four, environment, created_by)
            values (?, ?, 'Test', ?, ?, '0000', ?, ?)
            """)
        .params(keyId, user, prefix, Secrets.hash(key), environment, user)
        .update();
    for (Scope scope : scopes) {
      database
          .sql("insert into api_key_scopes (api_key_id, scope) values (?, ?)")
          .params(keyId, scope.wireName())
          .update();
    }
    return key;
  }
}
