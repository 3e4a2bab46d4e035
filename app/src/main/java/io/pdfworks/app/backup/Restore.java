package io.pdfworks.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.app.services.Database;
import io.pdfworks.documents.Ciphertexts;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Fills a new database from a backup, whole or not at all. Blobs go where the settings now say. */
public final class Restore {
  public static final String NAME = "restore";

  private static final String NOWHERE = "none";

  private Restore() {}

  public static String run(Path file, Settings settings) {
    try {
      MasterKey masterKey = Archive.masterKey(settings);
      try (InputStream in = Files.newInputStream(file);
          InputStream plain = Archive.read(in, masterKey);
          var database = new Database(settings);
          var store = new Ciphertexts(settings, masterKey)) {
        int missing = read(plain, database.source(), store);
        return "Restored "
            + file
            + ". Start the server."
            + (missing == 0
                ? ""
                : " Documents whose files it lacks count as expired: " + missing + ".");
      }
    } catch (IOException
        | SQLException
        | GeneralSecurityException
        | DataAccessException
        | FlywayException
        | ApiException e) {
      throw new SettingException(
          NAME,
          "of "
              + file
              + " failed, and stored no row: "
              + NestedExceptionUtils.getMostSpecificCause(e));
    }
  }

  /** Gives the number of blobs that the backup lacks. */
  private static int read(InputStream plain, DataSource database, Ciphertexts store)
      throws IOException, SQLException {
    var zip = new ZipInputStream(plain);
    zip.getNextEntry();
    migrate(database, new String(zip.readAllBytes(), UTF_8));
    try (var tables = new Tables(database)) {
      List<String> closing = tables.open();
      ZipEntry entry = zip.getNextEntry();
      for (;
          entry != null && entry.getName().startsWith(Archive.TABLES);
          entry = zip.getNextEntry()) {
        tables.read(entry.getName().substring(Archive.TABLES.length()), zip);
      }
      tables.run("analyze");
      tables.sql().sql("update document_blobs set storage_bucket = ?").param(NOWHERE).update();
      for (; entry != null; entry = zip.getNextEntry()) {
        place(entry.getName().substring(Archive.BLOBS.length()), zip, tables.sql(), store);
      }
      plain.transferTo(OutputStream.nullOutputStream()); // Only its end shows that it is whole.
      int missing =
          tables
              .sql()
              .sql("update document_blobs set expires_at = created_at where storage_bucket = ?")
              .param(NOWHERE)
              .update();
      closing.forEach(tables::run);
      tables.commit();
      return missing;
    }
  }

  /** To the backup's version. The server's next start takes it from there. */
  private static void migrate(DataSource database, String version) throws SQLException {
    try (var tables = new Tables(database)) {
      if (tables.hasOwners()) {
        throw new SettingException(
            NAME,
            "needs a database that no server has used. Choose a new one, or a new data folder.");
      }
    }
    Flyway.configure().dataSource(database).target(version).load().migrate();
  }

  private static void place(
      String storageKey, InputStream content, JdbcClient sql, Ciphertexts store)
      throws IOException {
    boolean inEu =
        sql.sql(
                """
                select coalesce(keeps_files_in_eu, false) from document_blobs
                  join documents d on d.id = document_id left join workspaces w on w.id = owner_id
                where storage_key = ?
                """)
            .param(storageKey)
            .query(Boolean.class)
            .single();
    sql.sql("update document_blobs set storage_bucket = ? where storage_key = ?")
        .params(store.put(storageKey, inEu, content), storageKey)
        .update();
  }
}
