package io.pdfworks.app.services;

import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SealedText;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Keeps a server from starting with another master key than its database was sealed under. */
final class MasterKeyCheck {
  /** Runs before the migrations, so must fit every schema. A live job shows in its documents. */
  private static final String ANY_SEALED_TEXT =
      """
      select filename from documents where deleted_at is null
      union all
      select coalesce(warnings, error_message) from jobs
      where purged_at is null and coalesce(warnings, error_message) is not null
      limit 1
      """;

  private static final String UNDEFINED_TABLE = "42P01";

  private MasterKeyCheck() {}

  /** Any key suits a database in which nothing is sealed. */
  static boolean suits(MasterKey key, Connection database) throws SQLException {
    return opens(key, ANY_SEALED_TEXT, database)
        && opens(key, "select pkcs12 from seal_key", database);
  }

  private static boolean opens(MasterKey key, String select, Connection database)
      throws SQLException {
    try (PreparedStatement query = database.prepareStatement(select);
        ResultSet found = query.executeQuery()) {
      return !found.next() || key.tryOpen(found.getBytes(1), SealedText.PURPOSE).isPresent();
    } catch (SQLException e) {
      if (UNDEFINED_TABLE.equals(e.getSQLState())) {
        return true; // before the migration that makes it
      }
      throw e;
    }
  }
}
