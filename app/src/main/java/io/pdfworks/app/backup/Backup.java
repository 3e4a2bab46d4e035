package io.pdfworks.app.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pdfworks.app.services.Database;
import io.pdfworks.documents.Ciphertexts;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** Writes the database as of one moment, and the blobs that it names, while servers go on. */
public final class Backup {
  public static final String NAME = "backup";

  private record Blob(String storageBucket, String storageKey) {}

  private Backup() {}

  public static String run(Path file, Settings settings) {
    if (Files.exists(file)) {
      throw new SettingException(NAME, "would overwrite " + file + ". Choose another name.");
    }
    Path draft = file.resolveSibling(file.getFileName() + ".part");
    try {
      String summary = write(draft, settings);
      try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      Files.move(draft, file);
      return "Wrote "
          + file
          + " with "
          + summary
          + " It opens only with the master key, which it does not hold.";
    } catch (IOException | SQLException | GeneralSecurityException | DataAccessException e) {
      FileUtils.deleteQuietly(draft.toFile());
      throw new SettingException(
          NAME, "failed, and wrote no file: " + NestedExceptionUtils.getMostSpecificCause(e));
    }
  }

  private static String write(Path file, Settings settings)
      throws IOException, SQLException, GeneralSecurityException {
    MasterKey masterKey = Archive.masterKey(settings);
    try (var database = new Database(settings);
        var store = new Ciphertexts(settings, masterKey);
        OutputStream out = Files.newOutputStream(file);
        ZipOutputStream zip = Archive.write(out, masterKey)) {
      List<Blob> blobs = writeTables(database, zip);
      zip.setLevel(Deflater.NO_COMPRESSION);
      int copied = 0;
      for (Blob blob : blobs) {
        try (InputStream content =
            store.open(blob.storageBucket(), blob.storageKey()).orElse(null)) {
          if (content != null) {
            zip.putNextEntry(new ZipEntry(Archive.BLOBS + blob.storageKey()));
            content.transferTo(zip);
            copied++;
          }
        }
      }
      return copied == blobs.size()
          ? "the database and all its files (" + copied + ")."
          : "the database and %d of its %d files. The rest were shredded meanwhile, or are lost."
              .formatted(copied, blobs.size());
    }
  }

  private static List<Blob> writeTables(Database database, ZipOutputStream zip)
      throws IOException, SQLException {
    try (var tables = new Tables(database.source())) {
      zip.putNextEntry(new ZipEntry(Archive.VERSION));
      zip.write(tables.version().getBytes(UTF_8));
      for (String table : tables.names()) {
        zip.putNextEntry(new ZipEntry(Archive.TABLES + table));
        tables.write(table, zip);
      }
      return tables
          .sql()
          .sql("select storage_bucket, storage_key from document_blobs order by expires_at")
          .query((row, _) -> new Blob(row.getString(1), row.getString(2)))
          .list();
    }
  }
}
