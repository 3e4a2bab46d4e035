package io.pdfworks.accounts;

import java.io.IOException;
import java.io.InputStream;
import java.util.UUID;

/** What a module keeps of an owner. Each says so here, and accounts need know none of them. */
public interface Holdings {
  /** The zip that a user gets of their data. */
  interface Archive {
    void addJson(String path, Object value) throws IOException;

    void addFile(String path, InputStream content) throws IOException;
  }

  void export(UUID owner, Archive archive) throws IOException;

  /** Called in the transaction that closes the account or the workspace. */
  void destroy(UUID owner);
}
