package io.pdfworks.app.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The rows of an installation, in one transaction. The jar's PostgreSQL comes without pg_dump. */
final class Tables implements AutoCloseable {
  private final Connection connection;
  private final JdbcClient sql;

  Tables(DataSource database) throws SQLException {
    connection = database.getConnection();
    connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
    connection.setAutoCommit(false);
    sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
  }

  JdbcClient sql() {
    return sql;
  }

  /** Without those that only say what is running. */
  List<String> names() {
    return texts(
        """
        select relname from pg_class
        where relnamespace = current_schema()::regnamespace and relkind in ('r', 'p') and not relispartition
          and relname not in ('flyway_schema_history', 'nodes', 'shedlock', 'rate_buckets')
        order by relname
        """);
  }

  String version() {
    return texts("select version from flyway_schema_history order by installed_rank").getLast();
  }

  boolean hasOwners() {
    return names().contains("users") && !texts("select id from users limit 1").isEmpty();
  }

  void write(String table, OutputStream to) throws SQLException, IOException {
    copying().copyOut("copy (select * from " + table + ") to stdout", to);
  }

  void read(String table, InputStream from) throws SQLException, IOException {
    if (!names().contains(table)) {
      throw new IOException("Its schema has no table " + table);
    }
    copying().copyIn("copy " + table + " from stdin", from);
  }

  /**
   * Empties the tables, and takes off their triggers and foreign keys, since rows refer to each
   * other in circles. Gives the statements that put those back. It needs no superuser.
   */
  List<String> open() {
    String keys =
        " from pg_constraint where contype = 'f' and conparentid = 0 and connamespace = current_schema()::regnamespace";
    List<String> closing =
        new ArrayList<>(
            texts(
                "select format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))"
                    + keys));
    texts("select format('alter table %s drop constraint %I', conrelid::regclass, conname)" + keys)
        .forEach(this::run);
    for (String table : names()) {
      run("alter table " + table + " disable trigger user");
      run("truncate " + table);
      closing.add("alter table " + table + " enable trigger user");
    }
    return closing;
  }

  void run(String statement) {
    sql.sql(statement).update();
  }

  void commit() throws SQLException {
    connection.commit();
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }

  private CopyManager copying() throws SQLException {
    return connection.unwrap(PGConnection.class).getCopyAPI();
  }

  private List<String> texts(String select) {
    return sql.sql(select).query((row, _) -> row.getString(1)).list();
  }
}
