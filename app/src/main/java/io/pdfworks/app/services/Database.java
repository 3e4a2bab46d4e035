package io.pdfworks.app.services;

import io.pdfworks.platform.DatabaseAddress;
import io.pdfworks.platform.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A way to the database for a command, whether or not a server is running on the data folder. */
public final class Database implements AutoCloseable {
  private final List<ChildProcess> children = new ArrayList<>();
  private final @Nullable DataFolder folder;
  private final DatabaseAddress address;

  public Database(Settings settings) throws IOException {
    if (settings.database() != null) {
      folder = null;
      address = settings.database();
      return;
    }
    folder = DataFolder.tryLock(settings.dataDir()).orElse(null);
    address =
        folder == null
            ? EmbeddedPostgres.runningIn(settings.dataDir())
            : new EmbeddedPostgres(folder).start(children::add);
  }

  public DataSource source() {
    var source = new DriverManagerDataSource(address.jdbcUrl());
    source.setUsername(address.user());
    source.setPassword(address.password());
    return source;
  }

  @Override
  public void close() {
    children.forEach(ChildProcess::close);
    if (folder != null) {
      folder.close();
    }
  }
}
