package io.pdfworks.app.services;

import io.pdfworks.platform.DatabaseAddress;
import io.pdfworks.platform.KeyFile;
import io.pdfworks.platform.MasterKey;
import io.pdfworks.platform.RedisAddress;
import io.pdfworks.platform.SettingException;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** All that must stand before the modules start. Each failure names the setting to look at. */
public final class Services implements AutoCloseable {
  private final DataFolder folder;
  private final List<ChildProcess> children = new ArrayList<>();
  private final MasterKey masterKey;
  private final DatabaseAddress database;
  private final RedisAddress redis;

  private Services(Settings settings, DataFolder folder) throws IOException {
    this.folder = folder;
    try {
      requireFreePort(settings.web());
      this.masterKey = readMasterKey(settings);
      this.database =
          settings.database() == null
              ? new EmbeddedPostgres(folder).start(children::add)
              : settings.database();
      requireUsableDatabase(settings);
      this.redis =
          settings.redis() == null
              ? new EmbeddedRedis(folder).start(children::add)
              : settings.redis();
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  public static Services start(Settings settings) {
    try {
      return new Services(settings, DataFolder.lock(settings.dataDir()));
    } catch (IOException e) {
      throw new SettingException(
          Settings.DATA_DIR, "(" + settings.dataDir() + ") cannot be used: " + e);
    }
  }

  public MasterKey masterKey() {
    return masterKey;
  }

  public DatabaseAddress database() {
    return database;
  }

  public RedisAddress redis() {
    return redis;
  }

  @Override
  public void close() {
    children.reversed().forEach(ChildProcess::close);
    folder.close();
  }

  private static void requireFreePort(Settings.Web web) {
    try {
      Ports.bind(web.host(), 0);
    } catch (IOException e) {
      throw new SettingException(
          Settings.HOST, "is not an address of this machine. Use 127.0.0.1 or 0.0.0.0.");
    }
    try {
      Ports.bind(web.host(), web.port());
    } catch (IOException e) {
      throw new SettingException(
          Settings.PORT,
          "(" + web.port() + ") cannot be opened: " + e.getMessage() + ". Choose another port.");
    }
  }

  private static MasterKey readMasterKey(Settings settings) {
    try {
      return new KeyFile(settings).open();
    } catch (IOException | GeneralSecurityException e) {
      throw new SettingException(
          Settings.MASTER_KEY_FILE,
          "("
              + settings.masterKeyFile()
              + ") is not a readable Tink keyset. Restore it from a backup.");
    }
  }

  private void requireUsableDatabase(Settings settings) {
    try (Connection connection = EmbeddedPostgres.connect(database)) {
      if (!MasterKeyCheck.suits(masterKey, connection)) {
        throw new SettingException(
            Settings.MASTER_KEY_FILE,
            "("
                + settings.masterKeyFile()
                + ") is not the key that this database was sealed under. Restore that one from a backup.");
      }
    } catch (SQLException e) {
      String reason = String.valueOf(e.getMessage()).replace(database.jdbcUrl(), "the URL");
      throw new SettingException(Settings.DATABASE_URL, "leads to no usable database: " + reason);
    }
  }
}
